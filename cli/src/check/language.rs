//! Turning a source file, as it is submitted to a judge, into a program.

use super::child::{Ending, Program, Seen};
use super::source_code::{Call, JAVA_IMPORTS, call_in, has_class_solution, java_file};
use super::{hints, process_tree, tools};
use crate::error::{Error, Result};
use crate::problem::Problem;
use crate::text::Text;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;
use tempfile::TempDir;

const STACK_BYTES: u64 = 512 << 20;
const COMPILE_TIME: Duration = Duration::from_secs(120);
/// Like the harness it leaves leaks alone, whose check fails in many a container.
const PROBE: &str = r#"extern "C" int __lsan_is_turned_off() { return 1; } int main() {}"#;
const SANITIZE: &str = "-fsanitize=address";
/// What the compilers of C++ and Java call our harness. GCC places the call on the command line.
const HARNESS_NAMES: [&str; 4] =
    ["<command-line>:", "LeetCode's call:", "prelude.hpp:", "StonegamesHarness.java:"];

#[derive(Clone, Copy, PartialEq)]
enum Language {
    Python,
    Cpp,
    Java,
    JavaScript,
}

/// A source file in a temporary folder, which goes when this does.
pub struct Build {
    language: Language,
    source: String,
    is_sanitized: bool,
    folder: TempDir,
    /// The file as its author knows it, and its copy here.
    name: String,
    copy: PathBuf,
    call: Option<Call>,
}

macro_rules! command {
    ($($word:expr),* $(,)?) => { vec![$(OsString::from($word)),*] };
}

impl Build {
    pub fn new(problem: &Problem, file: &Path) -> Result<Self> {
        let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let language = match &*extension {
            "py" => Language::Python,
            "cpp" | "cc" | "cxx" | "c++" => Language::Cpp,
            "java" => Language::Java,
            "js" | "cjs" => Language::JavaScript,
            _ => {
                let fix = "give a .py, .cpp, .java or .js file, or put -- before a program to run";
                return Err(Error::file(file, format!("unknown language; {fix}")));
            }
        };
        let Text { name, body: source } = Text::read(file)?;
        let call = call_in(problem, &source).map_err(|cause| Error::file(file, cause))?;
        let (copy, source) = match language {
            Language::Java => java_file(&source, call.is_some()),
            Language::Cpp if call.is_some() => {
                ("solution.cpp".into(), source + "\n" + include_str!("harness/main.cpp"))
            }
            _ => (format!("solution.{extension}"), source),
        };
        let folder = TempDir::with_prefix("stonegames-");
        let folder = folder.map_err(|error| Error::file(&std::env::temp_dir(), error))?;
        let mut build = Self {
            language,
            source,
            is_sanitized: false,
            folder,
            name,
            copy: PathBuf::new(),
            call,
        };
        build.copy = build.write(&copy, &build.source)?;
        Ok(build)
    }

    /// Where a LeetCode solution's answers go.
    pub fn answers(&self) -> Option<PathBuf> {
        self.call.map(|_| self.folder.path().join("answers"))
    }

    pub fn program(&self, command: Vec<OsString>, timeout: Duration) -> Program {
        Program { command, folder: Some(self.folder.path().into()), timeout }
    }

    /// A message from a compiler or a crash, with the author's own name for the file.
    pub fn in_own_terms(&self, message: &str) -> String {
        let copy = self.copy.to_string_lossy();
        let summary = hints::sanitizer_summary(message, &copy);
        summary.as_deref().unwrap_or(message).replace(&*copy, &self.name).replace(JAVA_IMPORTS, "")
    }

    /// The likely cause of what the program or compiler `said`.
    pub fn hint(&self, said: &str) -> Option<String> {
        hints::missing_library(said).or_else(|| match self.language {
            Language::Python => hints::python_2(&self.source, said),
            Language::Cpp => hints::cpp_23(said),
            Language::JavaScript if self.call.is_some() => hints::module_syntax(said),
            _ => None,
        })
    }

    /// A compiler's complaint. If it is about our harness, the author needs to hear what that calls.
    fn explained(&self, complaint: &str) -> String {
        let is_about_harness = hints::first_error(complaint)
            .next()
            .is_some_and(|line| HARNESS_NAMES.iter().any(|name| line.contains(name)));
        let complaint = self.in_own_terms(complaint);
        let Some((function, _)) = self.call.filter(|_| is_about_harness) else { return complaint };
        let call =
            format!("LeetCode makes a Solution with no arguments, and calls its {function}.");
        if has_class_solution(&self.source) {
            format!("{call} That does not compile:\n\n{complaint}")
        } else {
            format!("There is no class Solution at the top level of {}.\n{call}", self.name)
        }
    }

    /// Whether it runs several times slower than plain compiled code.
    pub fn is_slow(&self) -> bool {
        self.language == Language::Python || self.is_sanitized
    }

    /// The command that runs the solution, or else the compiler's complaint.
    pub fn compile(&mut self) -> Result<std::result::Result<Vec<OsString>, String>> {
        let (copy, stack) = (&self.copy, process_tree::deepen_stacks(STACK_BYTES));
        let harness = |name, text| self.call.map(|_| self.write(name, text)).transpose();
        let (compiler, mut runner) = match self.language {
            Language::Python => {
                let python = tools::find(&["python3", "python"], "Python")?;
                let python = tools::selected(&python, ["-c", "import sys; print(sys.executable)"])?;
                let shell = self.write("shell.py", include_str!("harness/shell.py"))?;
                let mut runner = command![&python, shell];
                runner.extend(
                    harness("harness.py", include_str!("harness/main.py"))?.map(Into::into),
                );
                (command![python, "-m", "py_compile", copy], [runner, command![copy]].concat())
            }
            Language::JavaScript => {
                let node = tools::find(&["node", "nodejs"], "JavaScript")?;
                let node = tools::selected(&node, ["-p", "process.execPath"])?;
                let shell = self.write("shell.cjs", include_str!("harness/shell.cjs"))?;
                // Node has to stop short of the real stack's end.
                let mut runner =
                    command![&node, format!("--stack-size={}", stack / 2 / 1024), "-r", shell];
                runner.extend(
                    harness("harness.cjs", include_str!("harness/main.cjs"))?.map(Into::into),
                );
                (command![node, "--check", copy], [runner, command![copy]].concat())
            }
            Language::Cpp => {
                let program = copy.with_extension("exe");
                let mut compiler = self.cpp_compiler()?;
                self.is_sanitized = compiler.contains(&SANITIZE.into());
                compiler.extend(command!["-O2", "-DONLINE_JUDGE", "-o", &program, copy]);
                if let Some((function, arguments)) = self.call {
                    let prelude = self.write("prelude.hpp", include_str!("harness/prelude.hpp"))?;
                    let call = format!("-DSTONEGAMES_CALL={function}({})", arguments.join(","));
                    compiler.extend(command!["-include", prelude, call]);
                }
                (compiler, command![program])
            }
            Language::Java => {
                let mut compiler = command![
                    tools::find(&["javac"], "Java")?,
                    "-encoding",
                    "UTF-8",
                    "-cp",
                    ".",
                    "-d",
                    ".",
                    copy
                ];
                let pair = harness("javafx/Pair.java", include_str!("harness/Pair.java"))?;
                let harness = harness(
                    "StonegamesHarness.java",
                    include_str!("harness/StonegamesHarness.java"),
                )?;
                compiler.extend(harness.into_iter().chain(pair).map(Into::into));
                let (java, stack) = (tools::find(&["java"], "Java")?, format!("-Xss{STACK_BYTES}"));
                (
                    compiler,
                    command![java, stack, "-XX:+UseSerialGC", "-DONLINE_JUDGE=true", "-cp", "."],
                )
            }
        };
        if let Some(complaint) = self.complaint_of(compiler)? {
            return Ok(Err(self.explained(&complaint)));
        }
        if self.language == Language::Java {
            runner.push(self.java_main_class()?);
        }
        if let Some(((function, arguments), answers)) = self.call.zip(self.answers()) {
            runner.extend(command![function, arguments.len().to_string(), answers]);
        }
        Ok(Ok(runner))
    }

    /// Runs a step of the build, and returns what it printed if it fails.
    fn complaint_of(&self, command: Vec<OsString>) -> Result<Option<String>> {
        let run = self.program(command, COMPILE_TIME).run("", |_| Ok(Seen::Nothing))?;
        let succeeded = matches!(run.ending, Ending::Exited(status) if status.success());
        Ok((!succeeded).then(|| run.output + &run.errors))
    }

    /// The compiler, with those of the judge's flags that give a working program here. LeetCode has
    /// C++23 and AddressSanitizer. For other judges C++23 is used only where it is needed, since
    /// its new names, such as `expected`, clash with those of older programs.
    fn cpp_compiler(&self) -> Result<Vec<OsString>> {
        let probe = self.write("probe.cpp", PROBE)?;
        let program = probe.with_extension("exe");
        let mut compiler = [tools::cpp()?, command!["-std=gnu++20"]].concat();
        let is_leetcode = self.call.is_some();
        for (is_wanted, flags) in [
            (is_leetcode || hints::cpp_23_in(&self.source).is_some(), command!["-std=gnu++2b"]),
            (is_leetcode, command![SANITIZE, "-g1"]),
        ] {
            let tried = [compiler.clone(), flags].concat();
            let build = [tried.clone(), command!["-o", &program, &probe]].concat();
            if is_wanted
                && self.complaint_of(build)?.is_none()
                && self.complaint_of(command![&program])?.is_none()
            {
                compiler = tried;
            }
        }
        Ok(compiler)
    }

    fn write(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.folder.path().join(name);
        let folder = path.parent().unwrap_or(&path);
        fs::create_dir_all(folder)
            .and_then(|()| fs::write(&path, text))
            .map_err(|error| Error::file(&path, error))?;
        Ok(path)
    }

    fn java_main_class(&self) -> Result<OsString> {
        if self.call.is_some() {
            return Ok("StonegamesHarness".into());
        }
        // A class file spells out each name and signature that it uses, after the length.
        let has_main = |path: &PathBuf| {
            let class = String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into_owned();
            class.contains("\0\x04main") && class.contains("([Ljava/lang/String;)V")
        };
        let files = fs::read_dir(self.folder.path())?.flatten().map(|file| file.path());
        let class = std::iter::once(self.copy.with_extension("class")).chain(files).find(has_main);
        let missing =
            || Error::file(self.name.as_ref(), "no class has a main, which this judge needs");
        class.and_then(|path| Some(path.file_stem()?.into())).ok_or_else(missing)
    }
}
