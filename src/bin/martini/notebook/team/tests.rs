//! The reader of team.ini, on mutated files.

use super::{Origin, Team};
use crate::notebook::sources::Sources;
use martini::contest::rng::Rng;

const SAMPLE: &str = "[team]\nteam = 'Tis the '#1' team # ours\nmembers = [\"Åsa\", 'B; o'] \n\
                      logo: “a b.png”\nskip = a, b ; c\nadd = \"x\"; \"y\"\nmax_pages = 25\n";
const PIECES: [&str; 18] = [
    "\"", "'", "“", "”", "’", "[", "]", ",", ";", "#", " ", "=", "\n", "\r", "\0", "é", "\u{200b}",
    "\u{301}",
];

#[test]
fn any_file_gives_a_team_or_errors_that_name_their_lines() {
    let (mut rng, mut accepted) = (Rng::new(1), 0);
    let rounds = if cfg!(debug_assertions) { 1000 } else { 5000 };
    for _ in 0..rounds {
        let mut bytes = SAMPLE.as_bytes().to_vec();
        for _ in 0..rng.below(5) {
            let at = rng.below(bytes.len());
            let end = bytes.len().min(at + rng.below(3));
            let piece =
                PIECES.get(rng.below(PIECES.len() + 2)).map(|piece| piece.as_bytes().to_vec());
            bytes.splice(at..end, piece.unwrap_or_else(|| vec![rng.below(256) as u8]));
        }
        let defaults = Team::of(&Sources(Default::default())).unwrap();
        match defaults.with(&Origin::Notebook, &bytes) {
            Ok(team) => {
                assert!(team.members.iter().all(|name| !name.is_empty()), "{bytes:?}");
                accepted += 1;
            }
            Err(errors) => assert!(errors.iter().all(|error| error.line.is_some()), "{errors:?}"),
        }
    }
    assert!((rounds / 5..rounds * 9 / 10).contains(&accepted), "{accepted}");
}
