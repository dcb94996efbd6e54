//! Writes down what the simulator's pages were told, for `story.test.ts` to tell the real page.

use std::fs;

use serde_json::Value;

use crate::world::World;

const SEEDS: u64 = 60;

#[test]
fn what_pages_were_told_is_written_down() {
    let mut lines = Vec::new();
    for seed in 0..SEEDS {
        let mut world = World::new(seed, false);
        world.run();
        for page in world.pages().filter(|page| page.allowed.is_some()) {
            let notices = page.inbox.iter().map(|notice| serde_json::to_value(&**notice).unwrap());
            lines.push(Value::from_iter(notices).to_string());
        }
    }
    assert!(!lines.is_empty(), "no page took the lean stream");
    fs::create_dir_all("build").unwrap();
    fs::write("build/simulated-streams.jsonl", lines.join("\n")).unwrap();
}
