//! A function ten times as large takes at most fifteen times the time and the memory.

use std::fmt::Write;

use irhound_compiler::pipeline::{Registry, RunOptions};

use crate::parse;

const SMALL: usize = 5_000;
const LIMIT: f64 = 15.0;
/// Only the small function fits in a cache, so other work on the machine slows the large one far more.
/// Anything quadratic would still be near 100.
const TIME_LIMIT_UNDER_LOAD: f64 = 30.0;
const SHAPES: [&str; 8] = [
    "block",
    "branches",
    "tests of one value",
    "switch",
    "long-lived variables",
    "loops",
    "nests",
    "one deep nest",
];
const CHILD: &str = "IRHOUND_SCALING_CASE";

/// A function as a front end writes it, with every variable in a stack slot.
#[derive(Default)]
struct Writer {
    slots: String,
    code: String,
    instructions: usize,
    labels: usize,
}

impl Writer {
    fn value(&mut self, text: &str) -> String {
        let name = format!("%v{}", self.instructions);
        self.effect(&format!("{name} = {text}"));
        name
    }

    fn effect(&mut self, text: &str) {
        self.instructions += 1;
        writeln!(self.code, "  {text}").unwrap();
    }

    fn labels<const N: usize>(&mut self) -> [String; N] {
        [(); N].map(|()| {
            self.labels += 1;
            format!("b{}", self.labels)
        })
    }

    fn begin(&mut self, label: &str) {
        writeln!(self.code, "{label}:").unwrap();
    }

    fn jump(&mut self, to: &str, next: &str) {
        self.effect(&format!("br label %{to}"));
        self.begin(next);
    }

    fn slot(&mut self, value: &str) -> String {
        let name = format!("%s{}", self.instructions);
        writeln!(self.slots, "  {name} = alloca i32").unwrap();
        self.instructions += 1;
        self.effect(&format!("store i32 {value}, ptr {name}"));
        name
    }

    /// `sum = sum op (p[index] + c); q[index] = sum`
    fn statement(&mut self, index: &str) {
        let op = ["add", "xor", "mul", "sub"][self.instructions % 7 % 4];
        let constant = self.instructions % 97;
        let from = self.value(&format!("getelementptr inbounds i32, ptr %p, i32 {index}"));
        let element = self.value(&format!("load i32, ptr {from}"));
        let term = self.value(&format!("add nsw i32 {element}, {constant}"));
        let old = self.value("load i32, ptr %sum");
        let new = self.value(&format!("{op} i32 {old}, {term}"));
        self.effect(&format!("store i32 {new}, ptr %sum"));
        let to = self.value(&format!("getelementptr inbounds i32, ptr %q, i32 {index}"));
        self.effect(&format!("store i32 {new}, ptr {to}"));
    }

    fn straight(&mut self) {
        let value = self.value("load i32, ptr %sum");
        self.slot(&value);
        self.statement(&self.instructions.to_string());
    }

    fn diamond(&mut self) {
        let ([then, otherwise, join], sum) = (self.labels(), self.value("load i32, ptr %sum"));
        let local = self.slot(&sum);
        let test = self.value(&format!("icmp slt i32 {sum}, %n"));
        self.effect(&format!("br i1 {test}, label %{then}, label %{otherwise}"));
        self.begin(&then);
        self.statement(&self.instructions.to_string());
        self.jump(&join, &otherwise);
        self.effect(&format!("store i32 {}, ptr {local}", self.instructions));
        self.jump(&join, &join);
        let index = self.value(&format!("load i32, ptr {local}"));
        self.statement(&index);
    }

    fn test_of_one_value(&mut self) {
        let ([then, join], constant) = (self.labels(), self.instructions);
        let test = self.value(&format!("icmp eq i32 %n, {constant}"));
        self.effect(&format!("br i1 {test}, label %{then}, label %{join}"));
        self.begin(&then);
        self.effect("store volatile i32 %n, ptr %q");
        self.jump(&join, &join);
    }

    fn switch(&mut self, cases: usize) {
        let ([end], labels): (_, Vec<[_; 1]>) = (self.labels(), (0..cases).map(|_| self.labels()).collect());
        let list: String =
            labels.iter().zip(0..).map(|([to], n)| format!("i32 {}, label %{to} ", 7 * n)).collect();
        self.effect(&format!("switch i32 %n, label %{end} [{list}]"));
        for [label] in labels {
            self.begin(&label);
            let value = self.value(&format!("add i32 %n, {}", self.instructions));
            self.effect(&format!("store volatile i32 {value}, ptr %q"));
            self.effect(&format!("store i32 {value}, ptr %sum"));
            self.effect(&format!("br label %{end}"));
        }
        self.begin(&end);
    }

    /// Each is set at the start, again under some condition, and read at the end.
    fn long_lived(&mut self, count: usize) {
        let slots: Vec<_> = (0..count).map(|_| self.slot("0")).collect();
        for slot in &slots {
            let ([then, join], value) = (self.labels(), self.value("load volatile i32, ptr %p"));
            let test = self.value(&format!("icmp slt i32 {value}, %n"));
            self.effect(&format!("br i1 {test}, label %{then}, label %{join}"));
            self.begin(&then);
            self.effect(&format!("store i32 {value}, ptr {slot}"));
            self.jump(&join, &join);
        }
        for slot in slots {
            let value = self.value(&format!("load i32, ptr {slot}"));
            self.effect(&format!("store volatile i32 {value}, ptr %q"));
        }
    }

    /// Nested `for (i = 0; i < n; i++)` loops, each with one statement.
    fn nest(&mut self, depth: usize) {
        let mut open = Vec::new();
        for _ in 0..depth {
            let ([header, body, exit], counter) = (self.labels(), self.slot("0"));
            self.jump(&header, &header);
            let index = self.value(&format!("load i32, ptr {counter}"));
            let test = self.value(&format!("icmp slt i32 {index}, %n"));
            self.effect(&format!("br i1 {test}, label %{body}, label %{exit}"));
            self.begin(&body);
            self.statement(&index);
            open.push((header, exit, counter));
        }
        for (header, exit, counter) in open.into_iter().rev() {
            let index = self.value(&format!("load i32, ptr {counter}"));
            let next = self.value(&format!("add nsw i32 {index}, 1"));
            self.effect(&format!("store i32 {next}, ptr {counter}"));
            self.jump(&header, &exit);
        }
    }
}

const INSTRUCTIONS_PER_LOOP: usize = 18;

fn function(shape: &str, size: usize) -> String {
    let mut writer = Writer::default();
    while writer.instructions < size {
        match shape {
            "block" => writer.straight(),
            "branches" => writer.diamond(),
            "tests of one value" => writer.test_of_one_value(),
            "switch" => writer.switch(size / 4),
            "long-lived variables" => writer.long_lived(size.div_ceil(9)),
            "loops" => writer.nest(1),
            "nests" => writer.nest(10),
            _ => writer.nest(size.div_ceil(INSTRUCTIONS_PER_LOOP)),
        }
    }
    let Writer { slots, code, .. } = writer;
    format!(
        "define i32 @f(ptr %p, ptr %q, i32 %n) {{\n  %sum = alloca i32\n{slots}  store i32 0, ptr %sum\n{code}  %r = load i32, ptr %sum\n  ret i32 %r\n}}\n"
    )
}

/// The first number after `key` in a file of `/proc`.
fn proc_number(path: &str, key: &str) -> f64 {
    let text = std::fs::read_to_string(path).unwrap();
    text.split_once(key).unwrap().1.split_whitespace().next().unwrap().parse().unwrap()
}

/// Optimizes one function, and prints the processor time of its thread and the growth of the process.
fn measure_here(shape: &str, size: usize) {
    let pipeline = Registry::builtin().parse("default<O2>").unwrap();
    let text = function(shape, size);
    let usage = || {
        // Yielding brings the kernel's account of the thread up to date.
        std::thread::yield_now();
        (proc_number("/proc/thread-self/schedstat", ""), proc_number("/proc/self/status", "VmHWM:"))
    };
    let before = usage();
    let mut module = parse(&text);
    pipeline.run(&mut module, &RunOptions::default()).unwrap();
    let after = usage();
    module.verify().unwrap();
    println!("usage {} {}", after.0 - before.0, after.1 - before.1);
}

/// Measures in a fresh process, whose peak memory is then its own.
fn measure(shape: &str, size: usize) -> [f64; 2] {
    let mut child = std::process::Command::new(std::env::current_exe().unwrap());
    let output = child
        .args(["--exact", "scaling::nothing_is_quadratic", "--nocapture"])
        .env(CHILD, format!("{shape}:{size}"))
        .output()
        .unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    let (_, usage) =
        text.split_once("usage ").unwrap_or_else(|| panic!("{}", String::from_utf8_lossy(&output.stderr)));
    let mut numbers = usage.split_whitespace().map(|it| it.parse().unwrap());
    [(); 2].map(|()| numbers.next().unwrap())
}

fn assert_scales(shape: &str, time_limit: f64) {
    // Other work on the machine only ever adds time, so the least of a few tries is the truest.
    let (mut small, mut large) = ([f64::MAX; 2], [f64::MAX; 2]);
    let ratios = (0..4).map(|_| {
        for (least, size) in [(&mut small, SMALL), (&mut large, 10 * SMALL)] {
            let usage = measure(shape, size);
            *least = [0, 1].map(|index| least[index].min(usage[index]));
        }
        let [time, memory] = [0, 1].map(|index| large[index] / small[index]);
        println!(
            "{shape}: {time:.1} times the time ({:.0} ms), {memory:.1} times the memory",
            large[0] / 1e6
        );
        (time, memory)
    });
    assert!(ratios.into_iter().any(|(time, memory)| time <= time_limit && memory <= LIMIT), "{shape}");
}

#[test]
fn nothing_is_quadratic() {
    match std::env::var(CHILD).ok().as_deref().and_then(|case| case.split_once(':')) {
        Some((shape, size)) => measure_here(shape, size.parse().unwrap()),
        None => SHAPES.iter().for_each(|shape| assert_scales(shape, TIME_LIMIT_UNDER_LOAD)),
    }
}

#[test]
#[ignore = "needs an idle machine"]
fn ten_times_the_size_takes_at_most_fifteen_times_as_long() {
    for shape in SHAPES.iter() {
        assert_scales(shape, LIMIT);
    }
}
