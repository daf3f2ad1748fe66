//! Calls the core's run-time API with arguments that the optimiser cannot see.
//!
//! The panic handler calls a function that does not exist, so this links only if no path leads to
//! a panic. It is never run.

#![no_std]
#![no_main]

use core::fmt::{self, Display, Write};
use core::hint::black_box;
use core::ptr;

use heapless::Vec;
use queens_core::{
    Board, ClosedForm, Dealer, DynBoard, DynDealer, DynSearch, DynSolution, DynSolver, DynTally,
    Error, Game, PackedTable, Search, Solution, Solver, Tally, check, count, internal, tables,
};

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unsafe extern "C" {
        safe fn the_core_can_panic() -> !;
    }
    the_core_can_panic()
}

/// A value of which the optimiser knows nothing but the type.
fn any<T>() -> T {
    // SAFETY: this program is only linked.
    unsafe { black_box(ptr::dangling::<T>()).read() }
}

/// Keeps each result alive.
macro_rules! keep {
    ($($call:expr),* $(,)?) => { $(let _ = black_box($call);)* };
}

#[unsafe(no_mangle)]
extern "C" fn _start() {
    boards::<0>();
    boards::<8>();
    boards::<32>();
    keep!(count::<11>(), count::<12>(), internal::count_empty::<16>(any()));
    keep!(check(any()), ClosedForm::new(any()), any::<ClosedForm>().column(any()));
    keep!(any::<ClosedForm>().size(), any::<ClosedForm>().columns().map(black_box).max());
    keep!(tables::total(any()), tables::unique(any()), tables::source(any()), tables::first(any()));
    show::<Error>();
    show::<tables::Source>();
    if cfg!(feature = "planted-panic") {
        keep!(any::<Solution<8>>().columns()[any::<usize>()]);
    }
}

fn boards<const N: usize>() {
    keep!(count::<N>(), Board::<N>::new(), DynBoard::<N>::new(any()));
    keep!(Search::<N>::new(any()), DynSearch::<N>::new(any()));
    keep!(Solution::<N>::new(any()), DynSolution::<N>::new(any()));
    keep!(DynBoard::from(any::<Board<N>>()), DynSolution::from(any::<Solution<N>>()));
    keep!(any::<&DynSearch<N>>().size(), any::<&DynSolver<N>>().size());
    keep!(internal::count_empty::<N>(any()), internal::count_board::<N, 32>(any()));

    keep!(DynBoard::<N>::new_in(any(), any()), DynBoard::<N>::restore_in(any(), any()));
    keep!(DynSearch::<N>::new_in(any(), any()), DynSearch::<N>::restore_in(any(), any()));
    keep!(DynSolver::<N>::new_in(any(), any(), any()));

    keep!(internal::advance_dealer::<N>(any(), any()));
    keep!(Dealer::<N>::new(any(), any()), DynDealer::<N>::new(any(), any(), any()));
    keep!(DynDealer::<N>::new_in(any(), any(), any(), any()));

    let game = any::<&mut Game<N>>();
    keep!(Game::<N>::new(any(), any()), Game::<N>::new_in(any(), any(), any()));
    keep!(game.place(any(), any()), game.mark(any(), any()), game.clear(any(), any()));
    keep!(game.undo(), game.restart(), game.hint(), game.follow(any()));
    keep!(game.size(), game.is_solved(), game.queens_in_row(any()), game.dealt_in_row(any()));
    keep!(game.marks_in_row(any()), game.blocked_in_row(any()), game.free_in_row(any()));
    keep!(game.save(any()), Game::<N>::restore(any()), Game::<N>::restore_in(any(), any()));
    keep!(any::<&Dealer<N>>().game(), any::<&DynDealer<N>>().game_in(any()));

    let table = any::<&PackedTable<N>>();
    keep!(PackedTable::<N>::from_bytes(any(), any()), table.len(), table.is_empty());
    keep!(table.get(any()), table.iter().nth(any()), table.iter().len());
    keep!(table.iter().map(black_box).max(), table.iter().rev().map(black_box).max());

    macro_rules! family {
        ($board:ty, $search:ty, $tally:ty, $solver:ty, $dealer:ty, $solution:ty) => {
            let board = any::<&mut $board>();
            keep!(board.place(any(), any()), board.block(any(), any()), board.check(any()));
            keep!(board.size(), board.count(), board.tally(), board.solutions());
            keep!(board.remove(any(), any()), board.unblock(any(), any()));
            keep!(board.has_queen(any(), any()), board.is_blocked(any(), any()));
            keep!(board.is_attacked(any(), any()), board.conflicts().map(black_box).last());
            keep!(board.save(any()), <$board>::restore(any()));
            keep!(board.free_in_row(any()), board.queens().map(black_box).last(), board.hint());
            keep!(board.is_solved(), board.widen::<32>(), <$board>::from(any::<$solution>()));

            let search = any::<&mut $search>();
            keep!(search.advance(any()), search.next(), search.fill(any::<&mut Vec<_, 4>>()));
            keep!(any::<$search>().into_vec::<4>(), search.placed().map(black_box).last());
            keep!(search.save(any()), <$search>::restore(any()));

            let tally = any::<&mut $tally>();
            keep!(<$tally>::new(any()), <$tally>::new_in(any(), any()), tally.advance(any()));
            keep!(tally.size(), tally.save(any()));
            keep!(<$tally>::restore(any()), <$tally>::restore_in(any(), any()));

            let solver = any::<&mut $solver>();
            keep!(<$solver>::new(any()), <$solver>::with_seed(any(), any()));
            keep!(solver.advance(any()), solver.finish());
            keep!(any::<&mut $dealer>().advance(any()), any::<&mut $dealer>().finish());

            let solution = any::<&$solution>();
            keep!(solution.columns(), solution.transform(any()), solution.cmp(any()));
            keep!(solution.canonical(), solution.is_canonical());
            keep!(solution.class().map(black_box).last());

            show::<$board>();
            show::<$solution>();
        };
    }
    family!(Board<N>, Search<N>, Tally<N>, Solver<N>, Dealer<N>, Solution<N>);
    family!(DynBoard<N>, DynSearch<N>, DynTally<N>, DynSolver<N>, DynDealer<N>, DynSolution<N>);
}

fn show<T: Display>() {
    struct Sink;

    impl Write for Sink {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            black_box(text);
            any()
        }
    }
    keep!(write!(Sink, "{0}{0:#}", any::<T>()));
}
