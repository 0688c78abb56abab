use super::*;
use kit::case;

fn usual(seed: Option<u64>) -> Config {
    Config {
        width: 20,
        height: 15,
        is_perfect: true,
        seed,
    }
}

#[test]
fn default() {
    let asking = case("The Config that the trait Default gives:");
    let config: Config = Default::default();
    let why = if Config::default() == config {
        "A derived Default gives each field its own default, which is 0 for a number."
    } else {
        "Your `default` is an ordinary function that only shares the name. Generic code uses the \
         trait, so write `impl Default for Config`, in place of the derive."
    };
    asking
        .yours(config)
        .mistake_if(|config| config.width == 0, why)
        .expect(usual(None));
    case("seeded(42)").yours(seeded(42)).expect(usual(Some(42)));
}
