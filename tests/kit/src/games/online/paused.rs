//! Runs async code on one thread, through streams in memory, with a clock that only a check moves.
//!
//! tokio's paused clock jumps ahead only when every task is waiting. So if a millisecond passes,
//! everything that could happen has happened, however busy the machine is.

use std::cell::RefCell;
use std::pin::Pin;
use std::rc::Rc;
use std::time::Duration;

use tokio::io::{AsyncReadExt, AsyncWriteExt, DuplexStream};
use tokio::runtime::{Builder, Runtime};
use tokio::task::LocalSet;
use tokio::time::{sleep, timeout};

use super::wire::Wire;
use super::{Scene, Visitor};

const MOMENT: Duration = Duration::from_millis(1);
const NEVER_RESTS: &str = "\
Your code never came to rest, so the check's clock could not move, and it was stopped. Async code must \
wait by awaiting something that will wake it. A blocking call, such as `std::thread::sleep`, stops every \
task: use tokio's. And a loop that looks again and again keeps the thread busy, even with `yield_now`.";

/// A runtime. Its tasks run only while a check waits for something.
#[derive(Clone)]
pub struct Stage(Rc<(LocalSet, Runtime)>);

/// Something that is running on a [`Stage`].
pub struct Task<T>(Stage, Rc<RefCell<Option<T>>>);

impl Default for Stage {
    fn default() -> Self {
        crate::run::IF_STUCK.get_or_init(|| NEVER_RESTS);
        let mut builder = Builder::new_current_thread();
        let runtime = builder.enable_time().start_paused(true).build();
        Self(Rc::new((
            LocalSet::new(),
            runtime.expect("it needs nothing of the system"),
        )))
    }
}

impl Stage {
    /// A visitor, and the server's end of its connection.
    pub fn connect(&self, scene: &Scene, name: &str) -> (Visitor, DuplexStream) {
        self.connect_with_room(scene, name, 1 << 16)
    }

    /// The same, but a writer waits when so many bytes are unread.
    pub fn connect_with_room(
        &self,
        scene: &Scene,
        name: &str,
        bytes: usize,
    ) -> (Visitor, DuplexStream) {
        let (ours, theirs) = tokio::io::duplex(bytes);
        let pipe = Box::new(Pipe(self.clone(), ours));
        (Visitor::new(scene, name, pipe), theirs)
    }

    /// Starts a future, and lets it go as far as it can.
    pub fn spawn<T: 'static>(&self, future: impl Future<Output = T> + 'static) -> Task<T> {
        let task = Task(self.clone(), Rc::default());
        let slot = task.1.clone();
        self.start(Box::pin(async move {
            slot.replace(Some(future.await));
        }));
        task
    }

    /// The answer of a future, if it has one without any time passing. If not, it is dropped.
    pub fn at_once<T>(&self, future: impl Future<Output = T>) -> Option<T> {
        let mut answer = None;
        self.briefly(Box::pin(async { answer = Some(future.await) }));
        answer
    }

    /// Moves the clock on, and says so in the story.
    pub fn wait(&self, scene: &Scene, seconds: f64) {
        scene.step(&format!("{seconds} s later"));
        self.pass(Duration::from_secs_f64(seconds));
    }

    /// Lets every task go as far as it can.
    pub fn settle(&self) {
        self.pass(MOMENT);
    }

    fn pass(&self, time: Duration) {
        let (tasks, runtime) = &*self.0;
        tasks.block_on(runtime, async { sleep(time).await });
    }

    // These two take boxes, so that tokio's code is compiled once, and not at each edit.
    fn start(&self, future: Pin<Box<dyn Future<Output = ()>>>) {
        self.0.0.spawn_local(future);
        self.settle();
    }

    fn briefly(&self, future: Pin<Box<dyn Future<Output = ()> + '_>>) {
        let (tasks, runtime) = &*self.0;
        let _ = tasks.block_on(runtime, async { timeout(MOMENT, future).await });
    }
}

impl<T> Task<T> {
    /// Takes its answer, if it has ended.
    pub fn answer(&self) -> Option<T> {
        self.0.settle();
        self.1.take()
    }
}

struct Pipe(Stage, DuplexStream);

impl Wire for Pipe {
    fn put(&mut self, bytes: &[u8]) {
        self.0.at_once(self.1.write_all(bytes));
        self.0.settle();
    }

    fn get(&mut self, buffer: &mut [u8]) -> Option<usize> {
        let read = self.0.at_once(self.1.read(buffer));
        read.map(|length| length.unwrap_or(0))
    }

    fn was_dropped(&mut self) -> bool {
        matches!(self.0.at_once(self.1.write_all(b" ")), Some(Err(_)))
    }

    fn is_timed(&self) -> bool {
        false
    }
}
