//! Prints what a pattern file holds: `cargo run --example describe -- FILE`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args().nth(1).ok_or("usage: describe FILE")?;
    let pattern = immigration_patterns::read(&std::fs::read(path)?)?;
    let unnamed = immigration_patterns::Pattern { name: String::new(), ..pattern };
    print!("{}", unnamed.without_credits().to_short_rle());
    Ok(())
}
