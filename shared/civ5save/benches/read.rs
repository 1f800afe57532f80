//! Sets a full read beside bare inflation of the same file, and measures the read's peak memory.
//!
//! `cargo bench -p civ5save [-- FILE...]`; with no file, a generated save with an 85 MB body.

use std::{
    env,
    error::Error,
    fs,
    hint::black_box,
    io::{self, Read, Write},
    path::PathBuf,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use flate2::{Decompress, FlushDecompress};
use sample_save::{Game, Layout, Player};

const RUNS: usize = 40;
const MAX_RATIO: f64 = 1.5;
const MAX_PEAK_MB: f64 = 64.0;
/// Makes this program the child whose memory is measured.
const PEAK: &str = "--peak-of-stdin";

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    if env::args().any(|argument| argument == PEAK) {
        return print_own_peak();
    }
    // Cargo runs a benchmark in its package's folder, not in the caller's.
    let caller = env::var_os("PWD").map(PathBuf::from).unwrap_or_default();
    let paths: Vec<_> = env::args().skip(1).filter(|path| !path.starts_with("--")).collect();

    println!("Best of {RUNS} alternating runs; peak memory of a process that reads the file once.");
    println!("file MB  body MB  inflate ms  read ms  ratio  peak MB");
    let mut all_met = true;
    for path in &paths {
        all_met &= measure(path, &fs::read(caller.join(path))?)?;
    }
    if paths.is_empty() {
        all_met = measure("generated", &large_save())?;
    }
    let missed = format!("a read took over {MAX_RATIO} times the inflation or {MAX_PEAK_MB} MB");
    if all_met { Ok(()) } else { Err(missed.into()) }
}

/// Eight players, 330 turns and a standard map, with records padded to the largest known body.
fn large_save() -> Vec<u8> {
    let nations = ["POLAND", "BABYLON", "INCA", "ZULU", "ENGLAND", "EGYPT", "ROME", "KOREA"];
    let game = Game::new(nations.map(|nation| Player::new("Player", nation)));
    let mut save = game.layout(Layout::LEKMOD).turn(330).map_size(80, 52).city_states(12).play();
    save.filler += (85_000_000 - save.body().len()).div_ceil(save.slots.len());
    save.file()
}

/// Whether the read met both targets.
fn measure(name: &str, file: &[u8]) -> Outcome<bool> {
    let save = civ5save::read(file)?;
    let Some(stream) = deflate_stream(file).filter(|_| save.game.is_some()) else {
        println!("{:>52}  {name}", "no body to read");
        return Ok(true);
    };
    // The fastest way to inflate: into one small buffer, keeping nothing and with no checksum.
    let mut buffer = vec![0; 256 * 1024];
    let body_bytes = inflate(&stream, &mut buffer)?;
    let (mut inflating, mut reading) = (Duration::MAX, Duration::MAX);
    for _ in 0..RUNS {
        inflating = inflating.min(time(|| inflate(black_box(&stream), &mut buffer)));
        reading = reading.min(time(|| civ5save::read(black_box(file))));
    }

    let ratio = reading.div_duration_f64(inflating);
    let peak = peak_mb(file)?;
    println!(
        "{:7.2}  {:7.1}  {:10.2}  {:7.2}  {ratio:5.2}  {:>7}  {name}",
        file.len() as f64 / 1e6,
        body_bytes as f64 / 1e6,
        inflating.as_secs_f64() * 1e3,
        reading.as_secs_f64() * 1e3,
        peak.map_or("unknown".to_owned(), |peak| format!("{peak:.1}")),
    );
    Ok(ratio <= MAX_RATIO && peak.is_none_or(|peak| peak <= MAX_PEAK_MB))
}

/// Wall-clock time, less what a busy machine made the thread wait for a core.
fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let (started, before) = (Instant::now(), waited());
    drop(black_box(work()));
    let wait = waited() - before;
    started.elapsed().saturating_sub(wait)
}

/// Zero except on Linux.
fn waited() -> Duration {
    let counters = fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    Duration::from_nanos(counters.split(' ').nth(1).and_then(|ns| ns.parse().ok()).unwrap_or(0))
}

/// The body's chunks joined, without zlib's header.
fn deflate_stream(file: &[u8]) -> Option<Vec<u8>> {
    let start = memchr::memmem::find(file, &[2, 0, 0, 0, 0, 0, 1, 0, 0x78, 0x9C])?;
    let chunks = file[start + 4..].chunks(4 + 65536);
    Some(chunks.flat_map(|chunk| chunk.iter().skip(4)).skip(2).copied().collect())
}

fn inflate(stream: &[u8], buffer: &mut [u8]) -> Outcome<u64> {
    let mut zlib = Decompress::new(false);
    loop {
        let before = zlib.total_out();
        zlib.decompress(&stream[zlib.total_in() as usize..], buffer, FlushDecompress::None)?;
        if zlib.total_out() == before {
            return Ok(before);
        }
    }
}

/// Only Linux tells.
fn peak_mb(file: &[u8]) -> Outcome<Option<f64>> {
    let mut command = Command::new(env::current_exe()?);
    let mut child = command.arg(PEAK).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    child.stdin.take().ok_or("the child has no input")?.write_all(file)?;
    let output = child.wait_with_output()?;
    if !output.status.success() {
        return Err("the child failed".into());
    }
    let kib = String::from_utf8(output.stdout)?.trim().parse::<f64>().ok();
    Ok(kib.map(|kib| kib * 1024.0 / 1e6))
}

fn print_own_peak() -> Outcome<()> {
    let mut file = Vec::new();
    io::stdin().read_to_end(&mut file)?;
    black_box(civ5save::read(&file)?);
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    println!("{}", peak.unwrap_or_default());
    Ok(())
}
