//! What the benches share: each times ours beside the textbook method, in one run.

use criterion::Criterion;
use std::time::Duration;

/// Ten samples a method, so that a whole bench takes about a minute.
pub fn quick() -> Criterion {
    Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
}

/// Times both methods, and checks that they agree.
pub fn compare<T: PartialEq>(
    c: &mut Criterion,
    work: &str,
    ours: impl Fn() -> T,
    textbook: impl Fn() -> T,
) {
    let mut answers = [None, None];
    let methods: [(&str, &dyn Fn() -> T); 2] = [("ours", &ours), ("textbook", &textbook)];
    let mut group = c.benchmark_group(work);
    for ((name, method), answer) in methods.into_iter().zip(&mut answers) {
        // Criterion calls this only if its filter selects the work.
        group.bench_function(name, |b| {
            answer.get_or_insert_with(method);
            b.iter(method)
        });
    }
    group.finish();
    if let [Some(ours), Some(textbook)] = answers {
        assert!(ours == textbook, "{work}: the two methods disagree");
    }
}
