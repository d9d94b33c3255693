//! `check` on source files, as people submit them.

use crate::{Outcome, assert_has, command, printed, refusal, run};
use std::fs;
use std::os::unix::fs::PermissionsExt;

fn check(problem: &str, name: &str, source: &str, more: &[&str]) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(name);
    fs::write(&file, source).unwrap();
    let outcome = run(&[&["check", problem, file.to_str().unwrap()], more].concat(), "");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1, "nothing is built beside it");
    outcome
}

#[track_caller]
fn passes(problem: &str, name: &str, source: &str) {
    let outcome = check(problem, name, source, &["-n", "10", "-t", "60"]);
    assert_eq!(outcome.status, Some(0), "{outcome:?}");
}

#[track_caller]
fn report(problem: &str, name: &str, source: &str, more: &[&str]) -> String {
    let outcome = check(problem, name, source, more);
    assert_eq!(outcome.status, Some(1), "{outcome:?}");
    outcome.out
}

/// Each prints for debugging, uses the usual imports, and recurses once for each of 50,000 stones.
const DEEP: [(&str, &str); 4] = [
    (
        "deep.py",
        "class Solution:
    def stoneGameIII(self, a: List[int]) -> str:
        @cache
        def lead(i):
            return max(sum(a[i:k]) - lead(k) for k in range(i + 1, min(i + 3, len(a)) + 1)) if i < len(a) else 0
        print('Tie', end='')
        return 'Alice' if lead(0) > 0 else 'Bob' if lead(0) else 'Tie'
if __name__ == '__main__':
    input()",
    ),
    (
        "deep.cpp",
        r#"class Solution {
    map<int, int> known;
    int lead(vector<int>& a, size_t i) {
        volatile char frame[500] = {};
        if (i == a.size() || known.count(i)) return known[i];
        int best = INT_MIN, sum = 0;
        for (size_t k = i; k < min(i + 3, a.size()); k++) best = max(best, (sum += a[k]) - lead(a, k + 1));
        return known[i] = best + frame[0];
    }
public:
    string stoneGameIII(vector<int>& a) { cout << "Tie"; int d = lead(a, 0); return d > 0 ? "Alice" : d ? "Bob" : "Tie"; }
};
#define int long long
signed main() { return 1; }"#,
    ),
    (
        "my solution.java",
        r#"package mine;
public class Solution {
    Map<Integer, Integer> known = new HashMap<>();
    int lead(int[] a, int i) {
        if (i == a.length || known.containsKey(i)) return known.getOrDefault(i, 0);
        int best = Integer.MIN_VALUE, sum = 0;
        for (int k = i; k < Math.min(i + 3, a.length); k++) best = Math.max(best, (sum += a[k]) - lead(a, k + 1));
        known.put(i, best);
        return best;
    }
    public String stoneGameIII(int[] a) { System.out.print("Tie"); int d = lead(a, 0); return d > 0 ? "Alice" : d < 0 ? "Bob" : "Tie"; }
}"#,
    ),
    (
        "deep.js",
        "\u{feff}const stoneGameIII = function(a) {\r
    const known = new Map([[a.length, 0]]);\r
    const lead = (i) => {\r
        let best = -Infinity, sum = 0;\r
        if (known.has(i)) return known.get(i);\r
        for (let k = i; k < Math.min(i + 3, a.length); k++) best = Math.max(best, (sum += a[k]) - lead(k + 1));\r
        return known.set(i, best).get(i);\r
    };\r
    console.log('Tie');\r
    return ['Bob', 'Tie', 'Alice'][Math.sign(lead(0)) + 1];\r
};\r
module.exports = stoneGameIII;",
    ),
];

#[test]
fn a_bare_solution_passes_in_each_language() {
    DEEP.iter().for_each(|(name, source)| passes("leetcode-1406", name, source));
}

#[test]
fn a_compile_error_has_the_authors_file_and_line() {
    for ((name, source), place) in DEEP.iter().zip(["py\", line 3", "cpp:3:", "java:3:", "js:3"]) {
        let mut lines = Vec::from_iter(source.lines());
        lines.insert(2, ") = 1;");
        let report = report("leetcode-1406", name, &lines.join("\n"), &[]);
        assert_has(&report, &["Compile error", name, place]);
    }
}

#[test]
fn numbers_and_pairs_of_arrays_reach_a_solution() {
    let iv = "class Solution { boolean winnerSquareGame(int n) { boolean[] w = new boolean[n + 1];
        for (int i = 0; i <= n; i++) for (int k = 1; !w[i] && i + k * k <= n; k++) w[i + k * k] = true;
        return w[n]; } }";
    passes("leetcode-1510", "iv.java", iv);
    let vi = "def stoneGameVI(a, b):
    lead = sum(sorted(map(add, a, b))[::-2]) - sum(b)
    return (lead > 0) - (lead < 0)";
    passes("leetcode-1686", "vi.py", vi);
}

#[test]
fn a_whole_program_serves_the_other_judges() {
    let greedy = "import java.util.*;
class Helper {}
class Cards { public static void main(String[] words) {
    Scanner in = new Scanner(System.in); Deque<Integer> row = new ArrayDeque<>(); int[] totals = {0, 0};
    for (int n = in.nextInt(); n > 0; n--) row.add(in.nextInt());
    for (int turn = 0; !row.isEmpty(); turn ^= 1) totals[turn] += row.peek() > row.peekLast() ? row.poll() : row.pollLast();
    System.err.println(row); System.out.println(totals[0] + \" \" + totals[1]); } }";
    passes("codeforces-381a", "a.java", greedy);
    let two_ends = |reset: &str| {
        format!(
            r#"#include <cstdio>
#include <cstring>
int a[1000], known[1000][1000];
int lead(int i, int j) {{
    if (i > j) return 0;
    if (known[i][j]) return known[i][j] / 2;
    int left = a[i] + (a[i + 1] >= a[j] ? lead(i + 2, j) - a[i + 1] : lead(i + 1, j - 1) - a[j]);
    int right = a[j] + (a[i] >= a[j - 1] ? lead(i + 1, j - 1) - a[i] : lead(i, j - 2) - a[j - 1]);
    int best = left > right ? left : right;
    return (known[i][j] = 2 * best + (best < 0 ? -1 : 1)) / 2;
}}
int main() {{
    for (int n, game = 1; scanf("%d", &n) == 1 && n; game++) {{
        {reset}
        for (int i = 0; i < n; i++) scanf("%d", a + i);
        printf("In game %d, the greedy strategy might lose by as many as %d points.\n", game, lead(0, n - 1));
    }}
}}"#
        )
    };
    passes("spoj-twends", "ends.cc", &two_ends("memset(known, 0, sizeof known);"));
    assert_has(&report("spoj-twends", "ends.cc", &two_ends(""), &[]), &["Wrong", "In game 2"]);
}

#[test]
#[ignore = "slow: CI runs it"]
fn a_subtle_fault_is_caught_and_shrunk() {
    let three_splits = "class Solution:
    def stoneGameV(self, a):
        sums = [0, *accumulate(a)]
        @cache
        def best(i, j):
            parts = lambda k: (sums[k] - sums[i], sums[j] - sums[k])
            score = 0
            for k in sorted(range(i + 1, j), key=lambda k: abs(sub(*parts(k))))[:3]:
                left, right = parts(k)
                if left <= right: score = max(score, left + best(i, k))
                if right <= left: score = max(score, right + best(k, j))
            return score
        return best(0, len(a))";
    let report = report("leetcode-1563", "a.py", three_splits, &["-n", "3000", "-t", "3"]);
    let stones = report.lines().nth(3).unwrap().split(',').count();
    assert!(report.starts_with("Wrong answer") && stones <= 10, "{report}");
}

#[test]
fn leaked_state_is_named() {
    let source = "const known = {};
var stoneGameVII = (a, i = 0, j = a.length - 1) => {
    const sum = (from, to) => a.slice(from, to + 1).reduce((x, y) => x + y);
    return i == j ? 0 : known[[i, j]] ??= Math.max(sum(i + 1, j) - stoneGameVII(a, i + 1, j), sum(i, j - 1) - stoneGameVII(a, i, j - 1));
}";
    let report = report("leetcode-1690", "a.js", source, &["-n", "100", "-t", "60"]);
    assert_has(&report, &["passes alone", "state has leaked", "After this input:\n["]);
}

#[test]
#[ignore = "slow: CI runs it"]
fn a_memo_that_takes_zero_for_unknown_times_out() {
    let source = r#"class Solution {
    int known[50001] = {};
    int lead(vector<int>& a, int i) {
        if (i == a.size() || known[i]) return known[i];
        int best = INT_MIN, sum = 0;
        for (int k = i; k < i + 3 && k < a.size(); k++) best = max(best, (sum += a[k]) - lead(a, k + 1));
        return known[i] = best;
    }
public:
    string stoneGameIII(vector<int>& a) { int d = lead(a, 0); return d > 0 ? "Alice" : d ? "Bob" : "Tie"; }
};"#;
    let report = report("leetcode-1406", "a.cpp", source, &["-t", "0.2"]);
    assert_has(&report, &["Time-out", "0.2 s of CPU time", "[0,0,0,0,0,0,0,0,0,0", "too slow for"]);
    assert!(!report.contains("Best play"), "{report}");
}

#[test]
fn a_known_case_comes_first_and_its_report_leads_to_explain() {
    let folder = tempfile::tempdir().unwrap();
    let case = folder.path().join("case");
    let more = ["--case", case.to_str().unwrap(), "-t", "60"];
    let source = "def stoneGame(piles):\n    print('piles', piles)\n    return 1 // (piles != [431, 7, 2, 9])";
    fs::write(&case, "Input: piles = [431,7,2,9]\nOutput: true").unwrap();
    let report = report("leetcode-877", "mine.py", source, &more);
    assert_has(&report, &["Crash on case 1 of", "(known", "mine.py\", line 3", "piles [431, 7"]);
    let explain = report.lines().last().unwrap().strip_prefix("  stonegames ").unwrap();
    assert_has(&printed(explain, ""), &["Alice 438, Bob 11"]);

    fs::write(&case, "[1,1]").unwrap();
    let outcome = check("leetcode-877", "mine.py", source, &more);
    assert_has(&outcome.errors, &["case 1 is no input", "an odd total"]);
}

#[test]
fn what_is_missing_is_named() {
    assert_has(&check("leetcode-375", "a.py", "print(1)", &[]).errors, &["calls getMoneyAmount"]);
    assert_has(&refusal(&["check", "cses-1097", "a.out"], ""), &["unknown language", "--"]);
    let outcome = command(&["check", "cses-1097", "src/check/harness/main.cpp"])
        .env("PATH", "")
        .env_remove("CXX")
        .output();
    assert_has(&String::from_utf8(outcome.unwrap().stderr).unwrap(), &["needs c++ or g++"]);
}

#[test]
fn comments_and_what_judges_supply_do_not_trip_a_right_solution() {
    let python = "from __future__ import annotations
from dataclasses import dataclass
@dataclass
class Row:
    stones: list[int]
class Solution:  # It's called predictTheWinner today.
    def PredictTheWinner(self, a):
        lead = cache(lambda i, j: i <= j and max(a[i] - lead(i + 1, j), a[j] - lead(i, j - 1)))
        return lead(0, len(Row(a).stones) - 1) >= 0";
    passes("leetcode-486", "a.py", python);
    let java = "/*\npublic class Old {\n*/ import java.util.*;public final class\nSolution {
        boolean stoneGame(int[] a) { return new Pair<>('{', 1).equals(new Pair<>('{', 1)); } }";
    passes("leetcode-877", "a.java", java);
    let shell = "readline(); var a = readline().split(' ').map(Number), totals = [0, 0];
        for (var turn = 0; a.length; turn ^= 1) totals[turn] += a[0] > a.at(-1) ? a.shift() : a.pop();
        print(BigInt(totals[0]), [totals[1]]);";
    passes("codeforces-381a", "a.js", shell);
}

#[test]
fn an_answer_of_the_wrong_type_is_wrong() {
    for (name, source) in [
        ("a.py", "def stoneGame(a): return 'true'"),
        ("a.py", "def stoneGame(a): return len(a)"),
        ("a.js", "var stoneGame = () => 'true'"),
        ("a.js", "var stoneGame = () => [true]"),
    ] {
        let report = report("leetcode-877", name, source, &["-n", "9", "-t", "60"]);
        assert!(report.starts_with("Wrong answer"), "{report}");
        assert_eq!(report.contains("Only the type"), !source.contains('['), "{report}");
    }
}

#[test]
fn python_2_is_named_where_it_is_the_cause() {
    let start = "class Solution(object):\n  def stoneGameVII(self, a):";
    for (body, is_named) in [
        ("return len(xrange(2))", true),
        ("print 'a'", true),
        ("return a[len(a) / 2]", true),
        ("return a[len(a) // 2 + 9]", false),
    ] {
        let report = report("1690", "a.py", &format!("{start} {body}"), &["-n", "4", "-t", "60"]);
        assert_eq!(report.contains("looks like Python 2"), is_named, "{report}");
    }
}

#[test]
fn a_read_past_the_end_is_a_crash_as_on_leetcode() {
    let source = "struct Solution { bool stoneGame(vector<int>& a) {
        volatile int past = a.size() > 17 ? a[a.size()] : *new int(0);
        return past || true; } };";
    let folder = tempfile::tempdir().unwrap();
    let case = folder.path().join("case");
    fs::write(&case, format!("[{}2]", "1,".repeat(17))).unwrap();
    let report = report("877", "a.cpp", source, &["-c", case.to_str().unwrap(), "-t", "60"]);
    assert_has(&report, &["Crash", "heap-buffer-overflow", "a.cpp:2", "takes 18 numbers"]);
}

/// What `check` prints in a folder with these files, which comes first on PATH.
fn in_a_folder(files: &[(&str, &str)], arguments: &str, variables: &[(&str, &str)]) -> String {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::write(&path, text).unwrap();
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }
    let path = format!("{}:{}", folder.path().display(), std::env::var("PATH").unwrap());
    let output = command(&Vec::from_iter(format!("check -t 60 {arguments}").split(' ')))
        .current_dir(folder.path())
        .env("PATH", path)
        .envs(variables.iter().copied())
        .output()
        .unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[test]
fn cxx_names_the_compiler_and_one_without_the_judges_flags_serves() {
    let old = "#!/bin/sh\ncase $* in *++2b*|*-fsanitize*) exit 1;; esac; exec c++ \"$@\"";
    let check = |body: &str, cxx| {
        let source = format!("struct Solution {{ bool stoneGame(vector<int>&) {{\n{body} }} }};");
        in_a_folder(&[("a.cpp", &source), ("old", old)], "877 a.cpp -n 2", &[("CXX", cxx)])
    };
    assert_has(&check("return WINS;", "./old -DWINS=true"), &["Passed 2 cases"]);
    let new = "return [](this auto&& self) { return true; }();";
    assert_has(&check(new, "old"), &["Compile error", "`this auto` needs C++23"]);
    assert_has(&check("", "no-such-compiler"), &["CXX names no-such-compiler"]);
}

#[test]
fn python_is_the_one_that_the_users_folder_selects() {
    let shim = "#!/bin/sh\ntest -e .python-version && PATH=${PATH#*:} exec python3 \"$@\"";
    let files = [("python3", shim), (".python-version", "system"), ("a.py", "stoneGame = any")];
    assert_has(&in_a_folder(&files, "877 a.py -n 2", &[]), &["Passed 2 cases"]);
}

/// Only Python 3.12 and 3.13 limit it. They are tried too where pyenv has them.
#[test]
fn recursion_through_c_goes_deep_in_any_thread() {
    let source = "import sys, threading
sys.setrecursionlimit(10 ** 6)
threading.stack_size(1 << 27)
depth = lambda n: n and max(depth(k) for k in [n - 1])
depth(20000)
row = [*map(int, sys.stdin.read().split())][1:]
totals = [0, 0]
for turn in range(len(row)): totals[turn % 2] += row.pop(-(row[0] < row[-1]))
threading.Thread(target=lambda: print(totals[depth(20000)], totals[1])).start()";
    let listed = std::process::Command::new("pyenv").args(["versions", "--bare"]).output();
    let listed = listed.map_or(String::new(), |output| String::from_utf8(output.stdout).unwrap());
    let limited =
        listed.lines().filter(|name| name.starts_with("3.12.") || name.starts_with("3.13."));
    for version in limited.chain([""]) {
        let text =
            in_a_folder(&[("a.py", source)], "381a a.py -n 1", &[("PYENV_VERSION", version)]);
        assert_has(&text, &["Passed 1 case"]);
    }
}

#[test]
fn a_traceback_shows_only_the_authors_file() {
    let report = report("cses-1097", "a.py", "1 / 0", &["-n", "4", "-t", "60"]);
    assert!(report.contains("a.py\", line 1") && report.matches("File").count() == 1, "{report}");
}

#[test]
fn a_program_sees_none_of_the_harnesss_names() {
    let source = "import __main__
own = [name for name in vars(__main__) if not name.startswith('__')]
assert not own and vars(__main__) is globals(), own
sys.exit()";
    let report = report("cses-1097", "a.py", source, &["-n", "1", "-t", "60"]);
    assert_has(&report, &["Crash", "NameError: name 'sys' is not defined"]);
}

#[test]
#[ignore = "slow: CI runs it"]
fn a_slow_solution_still_meets_each_of_a_few_inputs() {
    let source = "const known = new Map();
function cost(low, high) {
    if (low >= high) return 0;
    let best = known.get(low * 256 + high);
    if (best) return best;
    best = Infinity;
    for (let k = low; k < high; k++) best = Math.min(best, k + Math.max(cost(low, k - 1), cost(k + 1, high)));
    known.set(low * 256 + high, best);
    return best;
}
let calls = 0;
function getMoneyAmount(n) {
    if (++calls == 60) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 4200);
    return n == 137 ? 0 : cost(1, n);
}";
    let report = report("leetcode-375", "a.js", source, &["-t", "60"]);
    assert_has(&report, &["Wrong answer on case 167 of 300", "found:\n137\n"]);
}

#[test]
#[ignore = "slow: CI runs it"]
fn a_solution_that_leetcode_cannot_call_is_told_why() {
    let missing = "no class Solution";
    for (name, source, cause) in [
        (
            "a.java",
            "class A { class Solution { boolean stoneGame(int[] a) { return true; } } }",
            missing,
        ),
        ("a.cpp", "bool stoneGame(vector<int>&) { return true; }", missing),
        ("a.cpp", "class Solution { bool stoneGame(vector<int>&); };", "calls its stoneGame. That"),
        ("a.py", "class Mine:\n    def stoneGame(self, a): return True", missing),
        ("a.js", "class Mine { stoneGame() { return true; } }", missing),
        ("a.js", "export const stoneGame = () => true;", "Unexpected token 'export'"),
    ] {
        let report = report("leetcode-877", name, source, &["-n", "1", "-t", "60"]);
        assert!(report.contains(cause) && !report.to_lowercase().contains("harness."), "{report}");
        assert_eq!(report.contains("remove its `export`"), source.contains("export"), "{report}");
    }
}

#[test]
fn a_long_stack_does_not_hide_its_error() {
    let java = "class A { public static void main(String[] a) { dive(99); }
        static int dive(int n) { return 1 / n + dive(n - 1); } }";
    for (name, source, error) in [
        ("a.java", java, "ArithmeticException"),
        ("a.js", "require('fs').readFileSync('input.txt');", "Error: ENOENT"),
    ] {
        assert_has(&report("cses-1097", name, source, &["-n", "1", "-t", "60"]), &[error]);
    }
}

#[test]
fn a_judges_library_that_is_missing_is_named() {
    for (name, source) in
        [("a.cpp", "#include <atcoder/absent>\nint main() {}"), ("a.py", "import atcoder.absent")]
    {
        let report = report("atcoder-dp-k", name, source, &["-n", "1", "-t", "60"]);
        assert_has(&report, &["AtCoder's library, but it is not installed here"]);
    }
}
