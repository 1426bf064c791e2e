//! Every timed question goes to a new engine, which is the slowest case. Times are CPU times.

use std::process::ExitCode;

use fastrand::Rng;
use lapilli_engine::pegs::{Size, scramble};
use lapilli_engine::{Engine, Value, dice};
use lapilli_lab::pegs::trial::{
    BOARDS, PlainSearch, follow_hints, random_game, set_up, with_each_finish,
};
use lapilli_rules::{Game, GameId, Rules};

const WORST_HINT_MS: f64 = 2000.0;
const MEMORY_MB: f64 = 128.0;
const SAMPLE: usize = 1000;
const SQUARE_BOARDS: [GameId; 2] = [GameId::Brainvita, GameId::FrenchSolitaire];

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn cpu_ms() -> f64;
    fn print(text: *const u8, length: usize);
}

#[derive(Default)]
struct Bench {
    /// Those of the row being measured.
    times: Vec<f64>,
    worst_hint: f64,
    missed: Vec<String>,
}

pub fn run() -> ExitCode {
    let mut bench = Bench::default();
    say(&format!(
        "{:54} cases passed  median ms  99% ms  worst ms",
        ""
    ));
    BOARDS.into_iter().for_each(|id| bench.one_empty_hole(id));
    BOARDS.into_iter().for_each(|id| bench.scrambles(id));
    SQUARE_BOARDS.into_iter().for_each(|id| bench.any_size(id));
    // The plain search's own memory is not the solver's.
    let memory = (std::arch::wasm32::memory_size::<0>() << 16) as f64 / 1e6;
    bench.whole_triangle();
    SQUARE_BOARDS.into_iter().for_each(|id| bench.up_to_16(id));

    let worst = bench.worst_hint;
    say(&format!(
        "worst hint: {worst:.0} ms; wasm memory: {memory:.1} MB"
    ));
    bench.require("the worst hint's time", worst <= WORST_HINT_MS);
    bench.require("memory", memory <= MEMORY_MB);
    for target in &bench.missed {
        say(&format!("missed: {target}"));
    }
    ExitCode::from(u8::from(!bench.missed.is_empty()))
}

impl Bench {
    fn one_empty_hole(&mut self, id: GameId) {
        let board = Rules::from(id).board();
        let start = |hole: lapilli_rules::Point| set_up(id, board.all() ^ hole.bit());
        let starts: Vec<Game> = board.points().filter_map(start).collect();
        self.must(
            id,
            "one hole, played to its best",
            &starts,
            |bench, game| {
                let class_bound = if game.rules().finishes() == 0 { 2 } else { 1 };
                bench.plays_to_proved_best(game) == Some(class_bound)
            },
        );
        let finishes: Vec<Game> = starts.iter().flat_map(with_each_finish).collect();
        self.must(
            id,
            "the same, with each finish",
            &finishes,
            |bench, game| bench.plays_to_proved_best(game) == Some(1),
        );
    }

    fn scrambles(&mut self, id: GameId) {
        let seeded = |seed| Size::ALL.map(|size| set_up(id, scramble(id, size, seed)));
        let games: Vec<Game> = (0..100).flat_map(seeded).flatten().collect();
        self.must(
            id,
            "solvable by lot, played to one",
            &games,
            |bench, game| bench.plays_to_proved_best(game) == Some(1),
        );
    }

    fn any_size(&mut self, id: GameId) {
        let dice = &mut Rng::with_seed(1);
        let games: Vec<Game> = (0..SAMPLE).map(|_| random_game(id, 64, dice)).collect();
        let mut unproved = Vec::new();
        let mut is_proved = |bench: &mut Bench, game: &Game| {
            let is_proved = bench.prospect(game).is_some_and(Value::is_proved);
            unproved.extend((!is_proved).then(|| game.clone()));
            is_proved
        };
        self.row(id, "any size, proved", &games, &mut is_proved);
        let finishing = games.iter().filter_map(|game| with_a_finish(game, dice));
        let finishing: Vec<Game> = finishing.collect();
        self.row(id, "the same, with a finish", &finishing, &mut is_proved);
        self.must(
            id,
            "unproved, played to the promise",
            &unproved,
            |bench, game| bench.follow(game).is_some(),
        );
        self.row(
            id,
            "every move's value, proved",
            &games[..200],
            |bench, game| {
                let values = bench.timed(game, |engine| engine.analyse(game));
                (values.iter()).all(|(_, value)| matches!(value, Value::Left { .. }))
            },
        );
    }

    fn whole_triangle(&mut self) {
        let id = GameId::TriangleSolitaire;
        let mut games: Vec<Game> = (0..1 << 15).filter_map(|set| set_up(id, set)).collect();
        self.must(id, "every position, exact", &games, Bench::is_exact);
        games = games.iter().flat_map(with_each_finish).collect();
        self.must(id, "the same, with each finish", &games, Bench::is_exact);
    }

    fn up_to_16(&mut self, id: GameId) {
        let dice = &mut Rng::with_seed(2);
        let mut games: Vec<Game> = (0..SAMPLE).map(|_| random_game(id, 16, dice)).collect();
        self.must(id, "up to 16 marbles, exact", &games, Bench::is_exact);
        games = (games.iter().filter_map(|game| with_a_finish(game, dice))).collect();
        self.must(id, "the same, with a finish", &games, Bench::is_exact);
    }

    fn is_exact(&mut self, game: &Game) -> bool {
        self.prospect(game);
        PlainSearch::new(game.rules()).agrees_with(&mut Engine::new(), game)
    }

    /// The marbles left, if hints end in the result that was proved at the start.
    fn plays_to_proved_best(&mut self, game: &Game) -> Option<u8> {
        let best = self.prospect(game)?;
        best.marbles().filter(|_| self.follow(game) == Some(best))
    }

    fn follow(&mut self, game: &Game) -> Option<Value> {
        follow_hints(game.clone(), |game| {
            self.timed_as_hint(game, |engine| engine.hint(game, 0))
        })
    }

    /// It is the search that a hint makes.
    fn prospect(&mut self, game: &Game) -> Option<Value> {
        self.timed_as_hint(game, |engine| engine.prospect(game))
    }

    fn timed_as_hint<T>(&mut self, game: &Game, ask: impl FnOnce(&mut Engine) -> T) -> T {
        let answer = self.timed(game, ask);
        self.worst_hint = self.worst_hint.max(self.times[self.times.len() - 1]);
        answer
    }

    fn timed<T>(&mut self, game: &Game, ask: impl FnOnce(&mut Engine) -> T) -> T {
        let mut engine = Engine::new();
        if Engine::uses_table(game.rules()) {
            let loaded = engine.load_table(game.id(), lapilli_tables::BRAINVITA);
            loaded.expect("the committed table is sound");
        }
        let start = cpu_ms();
        let answer = ask(&mut engine);
        self.times.push(cpu_ms() - start);
        answer
    }

    fn must(
        &mut self,
        id: GameId,
        name: &str,
        games: &[Game],
        check: fn(&mut Bench, &Game) -> bool,
    ) {
        let passed = self.row(id, name, games, check);
        self.require(&format!("{id}: {name}"), passed == games.len());
    }

    /// Prints how many games pass a check and how long its questions took, and gives that number.
    fn row(
        &mut self,
        id: GameId,
        name: &str,
        games: &[Game],
        mut check: impl FnMut(&mut Bench, &Game) -> bool,
    ) -> usize {
        let passed = games.iter().filter(|game| check(self, game)).count();
        let mut times = std::mem::take(&mut self.times);
        times.sort_by(f64::total_cmp);
        let rank = |percent: usize| times.len().saturating_sub(1) * percent / 100;
        let [median, slow, worst] = [50, 99, 100].map(|at| times.get(rank(at)).unwrap_or(&0.0));
        let (slug, cases) = (id.slug(), games.len());
        say(&format!(
            "{slug:20}{name:33} {cases:6} {passed:6} {median:10.1} {slow:7.0} {worst:9.0}"
        ));
        passed
    }

    fn require(&mut self, target: &str, is_met: bool) {
        self.missed.extend((!is_met).then(|| target.to_owned()));
    }
}

fn with_a_finish(game: &Game, dice: &mut Rng) -> Option<Game> {
    let mut games = with_each_finish(game);
    dice::shuffle(&mut games, dice);
    games.pop()
}

fn say(line: &str) {
    // SAFETY: the host only reads these bytes, and only during the call.
    unsafe { print(line.as_ptr(), line.len()) }
}
