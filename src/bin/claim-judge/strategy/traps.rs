//! Play in a solved position that is lost: find the move that the program is least likely to
//! answer rightly, and save the largest regions for last.

use martini::contest::rng::Rng;

use super::solver::Solver;
use super::{View, best_of, pick};
use crate::cells::{Cell, CellSet};

/// With more free cells than this, a lucky answer is cheap, since more chances follow.
const FEW_CELLS: usize = 24;

pub fn set(view: &View, regions: &[Vec<Cell>], solver: &Solver, rng: &mut Rng) -> Vec<Cell> {
    let smallest = regions.iter().min_by_key(|region| region.len()).unwrap_or(&regions[0]);
    let total_room: f64 = regions.iter().map(|region| room(region)).sum();
    let symmetric = view.flaws.is_empty();
    let tries = if view.board.free_count() > FEW_CELLS && symmetric { 6 } else { 32 };
    best_of(tries, |attempt| {
        let (region, start) = match attempt % 3 {
            0 => (smallest, pick(smallest, rng)),
            1 if !symmetric => {
                let flaw = pick(view.flaws, rng);
                (regions.iter().find(|region| region.contains(&flaw)).unwrap_or(smallest), flaw)
            }
            _ => {
                let region = &regions[rng.below(regions.len())];
                (region, pick(region, rng))
            }
        };
        let most = 1 + rng.below(region.len());
        let size = 1 + rng.below(most);
        let piece = view.board.random_piece(start, size, rng);
        let rest: CellSet = region.iter().copied().filter(|cell| !piece.contains(cell)).collect();
        let room_lost = room(region) - rest.components().iter().map(|part| room(part)).sum::<f64>();
        (-risk(view, solver, &piece) - 0.5 * room_lost / (total_room + 1.0), piece)
    })
}

/// A measure of the room to go wrong, which favours one large region over two small ones.
fn room(region: &[Cell]) -> f64 {
    (region.len() * (region.len() - 1)) as f64
}

/// Weighs the answers to `piece` that a wrong player is apt to give, and that would win.
fn risk(view: &View, solver: &Solver, piece: &[Cell]) -> f64 {
    let after = view.board.after(piece);
    let value = solver.change(view.board, piece);
    let wins = |answer: &[Cell]| after.allows(answer) && solver.change(&after, answer) == value;
    let (image, flaws) = view.mirror.echo(&after, piece, view.flaws);
    let luck = if after.free_count() <= FEW_CELLS { solver.luck(&after) } else { 0.0 };
    let whole_image = image.len() == piece.len();
    let mirroring = match (wins(&image), whole_image) {
        (true, true) => 1.0,
        (true, false) => 0.5,
        (false, false) => 0.0,
        // The best of traps: the image is legal, and loses.
        (false, true) => -0.25,
    };
    let repairing = if wins(&flaws) { 0.25 } else { 0.0 };
    mirroring + repairing + luck
}
