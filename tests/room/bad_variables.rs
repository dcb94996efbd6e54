use palat_do::{room::Config, rules::Colour::Kaala};

use crate::{scene::*, server::Server};

fn config(variables: &[(&str, &str)]) -> Result<Config, String> {
    let value = |name: &str| variables.iter().find(|(set, _)| *set == name);
    Config::from_variables(|name| value(name).map(|(_, value)| value.to_string()))
}

#[test]
fn variables_set_the_three_timers_and_lift_the_rates() {
    let defaults = Config {
        move_ms: 20_000,
        hold_ms: 60_000,
        ready_ms: 30_000,
        rate_limits: true,
        can_forward: false,
    };
    assert_eq!(config(&[]), Ok(defaults));
    let variables =
        [("MOVE_MS", " 100 "), ("HOLD_MS", "600000"), ("READY_MS", "250"), ("RATE_LIMITS", "OFF")];
    let mut scene = Scene::on(Server::new(config(&variables).unwrap(), 1));
    assert!(!scene.config.rate_limits);
    let tabs = [(); 3].map(|()| scene.join());
    tabs.into_iter().for_each(|tab| scene.queue(tab));
    assert_eq!(scene.clock(), Some(250));
    scene.start();
    scene.close(tabs[1]);
    assert_eq!((scene.clock(), scene.hold(Kaala)), (Some(100), Some(600_000)));
}

#[test]
fn a_bad_value_is_an_error_that_names_the_variable() {
    for name in ["MOVE_MS", "HOLD_MS", "READY_MS", "RATE_LIMITS"] {
        for value in ["", "99", "600001", "-5", "20s", "1e3", "99999999999999999999"] {
            let error = config(&[(name, value)]).unwrap_err();
            assert!(error.starts_with(name) && error.contains(value), "{error}");
        }
    }
}
