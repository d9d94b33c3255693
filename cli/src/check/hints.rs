//! Causes of a fault that its message leaves a learner to guess.

/// What Python 3 says of Python 2's code, and what to write instead.
const PYTHON_2: [(&str, &str); 10] = [
    ("name 'xrange'", "range for xrange"),
    ("name 'cmp'", "(a > b) - (a < b) for cmp(a, b)"),
    ("name 'raw_input'", "input for raw_input"),
    ("name 'long'", "int for long"),
    ("'maxint'", "sys.maxsize for sys.maxint"),
    ("'has_key'", "`key in d` for d.has_key(key)"),
    ("attribute 'iter", "items, keys and values without iter before them"),
    ("'cmp'", "key=cmp_to_key(f) for cmp=f"),
    ("call to 'print'", "print(x) for print x"),
    ("'map' object", "list(map(...)) for map(...)"),
];

/// The parts of C++23 that solutions use.
const CPP_23: [&str; 12] = [
    "this auto",
    "this const",
    "ranges::to",
    "ranges::fold_",
    "ranges::iota",
    "ranges::contains",
    "views::zip",
    "views::enumerate",
    "views::pairwise",
    "views::stride",
    "println",
    "<print>",
];

/// Libraries that a judge installs: how a tool says that one is missing, its name, and the remedy.
const LIBRARIES: [(&str, &str, &str); 5] = [
    (
        "fatal error: atcoder/",
        "AtCoder's library",
        "Get ac-library, and add the folder that holds atcoder/ to CPLUS_INCLUDE_PATH.",
    ),
    ("fatal error: boost/", "Boost", "Add the folder that holds boost/ to CPLUS_INCLUDE_PATH."),
    ("No module named atcoder", "AtCoder's library", "Install ac-library-python."),
    ("No module named sortedcontainers", "sortedcontainers", "Install it with pip."),
    ("ReferenceError: _ is not defined", "lodash", "Use JavaScript's own functions instead."),
];

pub fn missing_library(said: &str) -> Option<String> {
    // Clang quotes a header's name, and GCC does not.
    let said = said.replace('\'', "");
    let (_, library, remedy) = LIBRARIES.into_iter().find(|(sign, ..)| said.contains(sign))?;
    Some(format!("The judge may have {library}, but it is not installed here. {remedy}"))
}

/// `said` is the errors of a LeetCode solution in JavaScript.
pub fn module_syntax(said: &str) -> Option<String> {
    let signs =
        [("Unexpected token 'export'", "export"), ("Cannot use import statement", "import")];
    let (_, word) = signs.into_iter().find(|(sign, _)| said.contains(sign))?;
    Some(format!("A LeetCode solution runs as a script, not as a module, so remove its `{word}`."))
}

/// `said` is a Python program's errors and its answer.
pub fn python_2(source: &str, said: &str) -> Option<String> {
    // LeetCode's template for Python 2 starts so, and a float is then most likely from a division.
    let divides = source.contains("class Solution(object)")
        && source.replace("//", "").contains('/')
        && (said.contains("float") || said.ends_with(".0") || said.ends_with(".5"));
    let known = PYTHON_2.iter().find(|(sign, _)| said.contains(sign)).map(|&(_, fix)| fix);
    let fix = known.or(divides.then_some("// for / between integers"))?;
    Some(format!("This looks like Python 2, but it runs as Python 3 here. Write {fix}."))
}

pub fn cpp_23_in(text: &str) -> Option<&'static str> {
    CPP_23.into_iter().find(|part| text.contains(part))
}

/// A compiler's first error, and the line that it quotes.
pub fn first_error(complaint: &str) -> impl Iterator<Item = &str> {
    complaint.lines().skip_while(|line| !line.contains("error")).take(2)
}

pub fn cpp_23(complaint: &str) -> Option<String> {
    first_error(complaint).find_map(cpp_23_in).map(|part| {
        format!(
            "`{part}` needs C++23, which this compiler may have only in part. Set CXX to a newer \
             one, such as g++-14 or clang++-19."
        )
    })
}

/// For an answer such as `2` for true, or `6.0` or `"6"` for 6.
pub fn wrong_type(answer: &str, expected: &str) -> Option<String> {
    let (text, number) = (answer.trim_matches('"'), answer.parse::<f64>().ok());
    let wanted = match (expected.parse::<bool>(), expected.parse::<f64>()) {
        (Ok(truth), _) => {
            let is_truthy = number.map(|number| number != 0.0);
            (is_truthy == Some(truth) || text.eq_ignore_ascii_case(expected)).then_some("a bool")
        }
        (_, Ok(value)) => (text.parse() == Ok(value)).then_some("an integer"),
        _ => None,
    };
    wanted.map(|wanted| format!("Only the type of this answer is wrong: it has to be {wanted}."))
}

/// Of AddressSanitizer's long report, the kind of fault and its first places in the file `name`.
pub fn sanitizer_summary(errors: &str, name: &str) -> Option<String> {
    let (_, report) = errors.split_once("ERROR: AddressSanitizer: ")?;
    let kind = report.split_whitespace().next()?;
    let stack = report.lines().take_while(|line| !line.is_empty());
    let frames =
        stack.filter_map(|line| line.find(name).map(|at| format!("  at {}\n", &line[at..])));
    let meaning = match kind {
        "stack-overflow" => ": the recursion is too deep",
        _ if kind.contains("buffer-") || kind == "SEGV" => ": look for an index outside its array",
        _ => "",
    };
    let places = String::from_iter(frames.take(3));
    Some(format!("AddressSanitizer, which LeetCode uses too, found a {kind}{meaning}\n{places}"))
}
