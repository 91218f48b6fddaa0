// Times postflop-solver on one of our rivers. river.py says how to build it, and writes its input.

use postflop_solver::*;
use std::time::Instant;

fn numbers<T: std::str::FromStr>(line: &str) -> Vec<T> {
    line.split_whitespace().filter_map(|word| word.parse().ok()).collect()
}

fn action(word: &str) -> Action {
    let chips = word[1..].parse().unwrap_or(0);
    match &word[..1] {
        "b" => Action::Bet(chips),
        "r" => Action::Raise(chips),
        "a" => Action::AllIn(chips),
        _ => Action::Check,
    }
}

fn game(input: &[String]) -> PostFlopGame {
    let (board, chips) = (numbers::<u8>(&input[1]), numbers::<i32>(&input[2]));
    let hands: Vec<_> = numbers::<u8>(&input[3]).chunks(2).map(|two| (two[0], two[1])).collect();
    let range = |line: &str| Range::from_hands_weights(&hands, &numbers(line)).unwrap();
    let cards = CardConfig {
        range: [range(&input[4]), range(&input[5])],
        flop: [board[0], board[1], board[2]],
        turn: board[3],
        river: board[4],
    };
    let mut tree = ActionTree::new(TreeConfig {
        initial_state: BoardState::River,
        starting_pot: chips[0],
        effective_stack: chips[1],
        ..Default::default()
    })
    .unwrap();
    for line in &input[6..] {
        tree.add_line(&line.split_whitespace().map(action).collect::<Vec<_>>()).unwrap();
    }
    let mut game = PostFlopGame::with_config(cards, tree).unwrap();
    game.allocate_memory(false);
    game
}

fn main() {
    let input: Vec<String> = std::io::stdin().lines().map(Result::unwrap).collect();
    let (goal, trial, mut steps) = (input[0].parse::<f32>().unwrap(), game(&input), 0);
    while steps == 0 || compute_exploitability(&trial) > goal {
        solve_step(&trial, steps);
        steps += 1;
    }
    let start = Instant::now();
    let timed = game(&input);
    (0..steps).for_each(|step| solve_step(&timed, step));
    println!("{}", start.elapsed().as_secs_f64());
}
