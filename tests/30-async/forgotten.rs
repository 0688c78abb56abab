use std::rc::Rc;

use super::*;
use kit::online::{Scene, Stage};

#[test]
fn forgotten() {
    for times in [[2, 3], [3, 2]] {
        let [black, white] = times;
        let scene = Scene::new(&format!(
            "Telling Black takes {black} seconds, and telling White takes {white}."
        ));
        let players = Rc::new(times.map(|seconds| FarAway {
            seconds,
            is_told: RefCell::new(false),
        }));
        let (stage, same) = (Stage::default(), players.clone());
        let task = stage.spawn(async move {
            start_game(&same[0], &same[1]).await;
            same.each_ref().map(|player| *player.is_told.borrow())
        });
        stage.wait(&scene, 3.5);
        let Some(told) = task.answer() else {
            return scene.ask("`start_game` has not ended yet.").require(
                false,
                "One `await` after another takes both times together. `tokio::join!` lets two futures \
                 wait at once.",
            );
        };
        scene
            .ask("Had each been told when `start_game` ended?")
            .yours(told)
            .note("Calling an async function only makes a future. A future that nobody awaits does nothing.")
            .expect([true, true]);
    }
}
