//! The exact value of a board whose free regions are all small.

use super::grundy::{Mask, Table};
use crate::board::Board;
use crate::cells::{Cell, MAX_SIDE};

/// The most cells in a region that gets solved.
const SOLVABLE: usize = 15;
/// The most cells in a region that is cheap to solve.
pub const SMALL: usize = 12;
/// The work allowed in one move. A count, since a clock would make the game depend on the machine.
const STEPS_PER_MOVE: usize = steps(SOLVABLE) + steps(SMALL);

const fn steps(cells: usize) -> usize {
    3_usize.pow(cells as u32)
}

/// A region's table also serves all that is later left of it, so no cell is solved twice.
pub struct Solver {
    tables: Vec<Table>,
    table_at: Vec<Option<usize>>,
    steps_left: usize,
}

impl Solver {
    pub fn new() -> Self {
        Solver { tables: Vec::new(), table_at: vec![None; MAX_SIDE * MAX_SIDE], steps_left: 0 }
    }

    /// Spends this move's work on the small regions that are new. Returns those left unsolved.
    pub fn solve<'a>(&mut self, regions: &'a [Vec<Cell>], k: usize) -> Vec<&'a [Cell]> {
        self.steps_left = STEPS_PER_MOVE;
        let mut unsolved = Vec::new();
        for region in regions {
            if self.index(region).is_some() {
                continue;
            }
            match self.new_table(region, k) {
                Some(table) => {
                    for &(r, c) in region {
                        self.table_at[r * MAX_SIDE + c] = Some(self.tables.len());
                    }
                    self.tables.push(table);
                }
                None => unsolved.push(&region[..]),
            }
        }
        unsolved
    }

    /// The value of a region that may never arise, if it is small and there is work to spare.
    pub fn try_value(&mut self, region: &[Cell], k: usize) -> Option<u8> {
        if region.len() > SMALL {
            return None;
        }
        self.new_table(region, k).map(|table| table.value(table.mask(region)))
    }

    /// The nim-sum of the solved regions. If that is all of them, 0 means that the mover loses.
    pub fn value(&self, board: &Board) -> u8 {
        self.parts(board).fold(0, |sum, (table, free)| sum ^ table.value(free))
    }

    /// What claiming `piece`, which lies in a solved region, xors into the value.
    pub fn change(&self, board: &Board, piece: &[Cell]) -> u8 {
        self.index(piece).map_or(0, |index| {
            let table = &self.tables[index];
            let free = table.mask_where(|cell| board.is_free(cell));
            table.value(free) ^ table.value(free ^ table.mask(piece))
        })
    }

    /// The largest move to a value of 0, if there is one.
    pub fn winning_move(&self, board: &Board) -> Option<Vec<Cell>> {
        let value = self.value(board);
        if value == 0 {
            return None;
        }
        // As in nim, a part whose value the sum would lower has such a move.
        let lowered =
            |&(table, free): &(&Table, Mask)| table.value(free) ^ value < table.value(free);
        let (table, free) = self.parts(board).find(lowered)?;
        let winning = table.moves(free).filter(|&(_, change)| change == value);
        let (piece, _) = winning.max_by_key(|(piece, _)| piece.count_ones())?;
        Some(table.cells(piece).collect())
    }

    /// The chance that a move wins, if its size is drawn first and then a piece of that size.
    /// A size s has weight 1/s.
    pub fn luck(&self, board: &Board) -> f64 {
        let value = self.value(board);
        let mut by_size = [(0, 0); SOLVABLE + 1];
        for (piece, change) in self.parts(board).flat_map(|(table, free)| table.moves(free)) {
            let (winning, all) = &mut by_size[piece.count_ones() as usize];
            *winning += u32::from(change == value);
            *all += 1;
        }
        let (mut chance, mut total) = (0.0, 0.0);
        for (size, (winning, all)) in (0..).zip(by_size).filter(|&(_, (_, all))| all > 0) {
            let weight = 1.0 / f64::from(size);
            chance += weight * f64::from(winning) / f64::from(all);
            total += weight;
        }
        if total > 0.0 { chance / total } else { 0.0 }
    }

    fn index(&self, region: &[Cell]) -> Option<usize> {
        region.first().and_then(|&(r, c)| self.table_at[r * MAX_SIDE + c])
    }

    fn new_table(&mut self, region: &[Cell], k: usize) -> Option<Table> {
        if region.len() > SOLVABLE {
            return None;
        }
        self.steps_left = self.steps_left.checked_sub(steps(region.len()))?;
        Some(Table::solve(region, k))
    }

    fn parts(&self, board: &Board) -> impl Iterator<Item = (&Table, Mask)> {
        let parts = self.tables.iter().map(|table| (table, table.mask_where(|c| board.is_free(c))));
        parts.filter(|&(_, free)| free != 0)
    }
}
