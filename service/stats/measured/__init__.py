"""Agreement between measurements. docs/measurements.md has the formulas; what is undefined is NaN."""
