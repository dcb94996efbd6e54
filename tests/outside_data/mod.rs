//! Published games and positions, which are not ours to ship.

use std::{io::Write, path::Path};

/// The rows below the header of a table in `$REVERSI_DATA`, or `None` if that is not set.
pub fn rows(file: &str) -> Option<Vec<Vec<String>>> {
    let Some(folder) = std::env::var_os("REVERSI_DATA") else {
        // The test harness would swallow `eprintln!`.
        let notice = format!("skipped: {file} needs REVERSI_DATA\n");
        std::io::stderr().write_all(notice.as_bytes()).unwrap();
        return None;
    };
    let table = std::fs::read_to_string(Path::new(&folder).join(file)).unwrap();
    Some(table.lines().skip(1).map(|row| row.split('\t').map(String::from).collect()).collect())
}

/// A transcript as played, turned half round, and mirrored in each diagonal.
#[allow(dead_code, reason = "the engine's tests share this module, and read no games")]
pub fn orientations(moves: &str) -> [String; 4] {
    std::array::from_fn(|orientation| {
        let turned = moves.as_bytes().chunks(2).flat_map(|name| {
            let (x, y) = (name[0] - b'a', name[1] - b'1');
            let (x, y) = [(x, y), (7 - x, 7 - y), (y, x), (7 - y, 7 - x)][orientation];
            [b'a' + x, b'1' + y]
        });
        turned.map(char::from).collect()
    })
}
