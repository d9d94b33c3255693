//! Running someone's program within limits, and leaving nothing of it behind.

use crate::error::{Error, Result};
use process_wrap::std::{ChildWrapper, CommandWrap};
use signal_hook::consts::TERM_SIGNALS;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::{Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

/// The most that a program may print, on its two streams together.
pub const MAX_OUTPUT: u64 = 16 << 20;

pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub struct Run {
    pub ending: Ending,
    pub time: Duration,
    pub output: String,
    pub errors: String,
}

pub struct Program<'a> {
    command: &'a [OsString],
    pub timeout: Duration,
    /// The signal that has asked us to stop, or 0.
    signal: Arc<AtomicUsize>,
}

impl<'a> Program<'a> {
    /// From here on, Ctrl-C and its kin are only noted, so that the program can be killed first.
    pub fn new(command: &'a [OsString], timeout: Duration) -> Result<Self> {
        let signal = Arc::default();
        #[cfg(unix)]
        let others = [signal_hook::consts::SIGHUP];
        #[cfg(windows)]
        let others = [signal_hook::consts::SIGBREAK];
        for &number in TERM_SIGNALS.iter().chain(&others) {
            signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize)?;
        }
        #[cfg(target_os = "linux")]
        orphans::adopt();
        Ok(Self { command, timeout, signal })
    }

    pub fn run(&self, input: &str) -> Result<Run> {
        // Unlike pipes, files never make either side wait for the other.
        let [mut stdin, stdout, stderr] = [scratch()?, scratch()?, scratch()?];
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let mut command = Command::new(&self.command[0]);
        command
            .args(&self.command[1..])
            .stdin(stdin)
            .stdout(stdout.try_clone()?)
            .stderr(stderr.try_clone()?);
        let mut family = Family::spawn(command).map_err(|error| self.cannot_start(&error))?;
        let start = Instant::now();
        let ending = loop {
            let status = family.0.inner_mut().try_wait()?;
            if self.signal.load(Ordering::Relaxed) != 0 {
                drop(family);
                return Err(Error::new("interrupted"));
            } else if stdout.metadata()?.len() + stderr.metadata()?.len() > MAX_OUTPUT {
                break Ending::Flooded;
            } else if let Some(status) = status {
                break Ending::Exited(status);
            } else if start.elapsed() > self.timeout {
                break Ending::TimedOut;
            }
            thread::sleep(
                (start.elapsed() / 8).clamp(Duration::from_micros(100), Duration::from_millis(5)),
            );
        };
        let time = start.elapsed();
        drop(family);
        Ok(Run { ending, time, output: contents(stdout)?, errors: contents(stderr)? })
    }

    /// Dies of the signal that was noted, if any, so that a calling shell stops too.
    pub fn obey_signal(&self) -> Result<()> {
        match self.signal.load(Ordering::Relaxed) {
            0 => Ok(()),
            signal => Ok(signal_hook::low_level::emulate_default_handler(signal as i32)?),
        }
    }

    fn cannot_start(&self, error: &io::Error) -> Error {
        let name = self.command[0].to_string_lossy();
        let fix = match error.kind() {
            io::ErrorKind::NotFound if name.contains(' ') => {
                "; no shell reads the command, so give its words one by one"
            }
            io::ErrorKind::NotFound
                if std::path::Path::new(&*name).is_file() && !name.contains('/') =>
            {
                "; put ./ before it"
            }
            _ => "",
        };
        Error::new(format!("cannot run {name}: {error}{fix}"))
    }
}

fn scratch() -> Result<File> {
    tempfile::tempfile().map_err(|error| Error::file(&std::env::temp_dir(), error))
}

fn contents(mut file: File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(MAX_OUTPUT).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// A process and all that it starts, which are killed when this is dropped.
struct Family(Box<dyn ChildWrapper>);

impl Family {
    fn spawn(command: Command) -> io::Result<Self> {
        #[cfg(unix)]
        let group = process_wrap::std::ProcessGroup::leader();
        #[cfg(windows)]
        let group = process_wrap::std::JobObject;
        CommandWrap::from(command).wrap(group).spawn().map(Self)
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        // These fail only if the processes have gone already. The child may have left its group.
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().kill();
        #[cfg(target_os = "linux")]
        orphans::kill();
    }
}

/// A daemon leaves its process group, but Linux hands it to us once its parent is dead.
#[cfg(target_os = "linux")]
mod orphans {
    use nix::sys::signal::{self, Signal};
    use nix::sys::wait::waitpid;
    use nix::unistd::Pid;
    use std::sync::OnceLock;

    /// Children that we had before, from a shell that started them and then became us.
    static INHERITED: OnceLock<Vec<Pid>> = OnceLock::new();

    pub fn adopt() {
        if INHERITED.get_or_init(children).is_empty() {
            // Where this is refused, the process group still holds all but daemons.
            let _ = nix::sys::prctl::set_child_subreaper(true);
        }
    }

    pub fn kill() {
        let is_ours = |pid: &Pid| INHERITED.get().is_some_and(|others| !others.contains(pid));
        let killed = |&pid: &Pid| {
            signal::kill(pid, Signal::SIGKILL).and_then(|()| waitpid(pid, None)).is_ok()
        };
        while children().into_iter().filter(is_ours).filter(killed).count() > 0 {}
    }

    fn children() -> Vec<Pid> {
        let list = std::fs::read_to_string(format!("/proc/self/task/{}/children", Pid::this()));
        list.unwrap_or_default()
            .split_whitespace()
            .flat_map(str::parse)
            .map(Pid::from_raw)
            .collect()
    }
}
