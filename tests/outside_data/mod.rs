//! Published games and positions, which are not ours to ship.
//!
//! Mark a test that reads them `#[cfg_attr(not(outside_data), ignore = "needs REVERSI_DATA")]`.

use std::path::Path;

/// The rows below the header of a table in `$REVERSI_DATA`.
pub fn rows(file: &str) -> Vec<Vec<String>> {
    let folder = std::env::var_os("REVERSI_DATA").expect("REVERSI_DATA should name a folder");
    let path = Path::new(&folder).join(file);
    let table = std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path:?}: {error}"));
    table.lines().skip(1).map(|row| row.split('\t').map(String::from).collect()).collect()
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
