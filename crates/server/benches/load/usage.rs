//! What a server's process has used.

use std::process::Command;

use crate::harness::Server;

pub fn resident_megabytes(server: &Server) -> f64 {
    let pid = server.pid().to_string();
    let status = std::fs::read_to_string(format!("/proc/{pid}/status")).unwrap_or_default();
    let from_linux = status
        .lines()
        .find_map(|line| Some(line.strip_prefix("VmRSS:")?.replace("kB", "")));
    let kibibytes = from_linux.unwrap_or_else(|| {
        String::from_utf8(
            Command::new("ps")
                .args(["-o", "rss=", "-p", &pid])
                .output()
                .unwrap()
                .stdout,
        )
        .unwrap()
    });
    kibibytes.trim().parse::<f64>().unwrap() * 1024.0 / 1e6
}

/// Unlike the time on the clock, it means something on a busy machine. NaN but on Linux.
pub fn cpu_milliseconds(server: &Server) -> f64 {
    let Ok(stat) = std::fs::read_to_string(format!("/proc/{}/stat", server.pid())) else {
        return f64::NAN;
    };
    // User and system time, in hundredths of a second.
    stat.split(' ')
        .skip(13)
        .take(2)
        .map(|ticks| 10.0 * ticks.parse::<f64>().unwrap())
        .sum()
}
