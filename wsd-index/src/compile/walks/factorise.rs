//! Short dense vectors for long sparse ones: a randomised SVD (Halko, Martinsson and Tropp).
//!
//! With random `X`, the columns of `Y = A Aᵀ A X` nearly span the leading left singular vectors `U` of `A`.
//! The result is `U * sqrt(singular values)`. Its basis may differ between processors, so nothing that
//! is shipped may depend on it.

use multiversion::multiversion;
use ndarray::{Array1, Array2, Axis, s};
use xxhash_rust::xxh3::xxh3_64;

use super::super::parallel;
use super::push::Sparse;

pub const DIMENSIONS: usize = 256;
/// How many columns are multiplied at a time: so few that all rows of them stay in the cache.
const BLOCK: usize = 32;
type Block = [f32; BLOCK];

/// One vector for each row of a square matrix.
pub fn factorise(matrix: &Sparse) -> Array2<f32> {
    let (count, transposed) = (matrix.count(), transpose(matrix));
    let (mut range, mut image) = (Array2::zeros((count, DIMENSIONS)), Array2::zeros((count, DIMENSIONS)));
    for first in (0..DIMENSIONS).step_by(BLOCK) {
        let signs = |row: usize| xxh3_64(&((row * DIMENSIONS + first) as u64).to_le_bytes());
        let random: Vec<Block> = (0..count)
            .map(signs)
            .map(|bits| std::array::from_fn(|lane| (bits >> lane & 1) as f32 - 0.5))
            .collect();
        let left = multiply(matrix, &multiply(&transposed, &multiply(matrix, &random)));
        for (whole, block) in [(&mut image, multiply(&transposed, &left)), (&mut range, left)] {
            whole.slice_mut(s![.., first..first + BLOCK]).assign(&Array2::from(block));
        }
    }
    // `range * whiten` is orthonormal, and the Gram matrix of its image has the squared singular values.
    let whiten = scaled_eigenvectors(gram(&range), -0.5);
    let turn = whiten
        .dot(&scaled_eigenvectors(whiten.t().dot(&gram(&image)).dot(&whiten), 0.25))
        .mapv(|cell| cell as f32);
    parallel::map(
        range.axis_chunks_iter_mut(Axis(0), 4096),
        || (),
        |(), mut rows| {
            let turned = rows.dot(&turn);
            rows.assign(&turned)
        },
    );
    range
}

fn transpose(matrix: &Sparse) -> Sparse {
    let mut columns = vec![Vec::new(); matrix.count()];
    for row in 0..matrix.count() {
        matrix
            .row(row)
            .iter()
            .for_each(|&(column, value)| columns[column as usize].push((row as u32, value)));
    }
    columns.into_iter().collect()
}

fn multiply(matrix: &Sparse, dense: &[Block]) -> Vec<Block> {
    let work = |(): &mut (), rows: std::ops::Range<usize>| {
        rows.map(|row| combine(matrix.row(row), dense)).collect::<Vec<_>>()
    };
    parallel::map(parallel::ranges(matrix.count()), || (), work).concat()
}

#[multiversion(targets("x86_64+avx2"))]
fn combine(row: &[(u32, f32)], dense: &[Block]) -> Block {
    let mut sum = [0.0; BLOCK];
    for &(column, value) in row {
        sum.iter_mut().zip(&dense[column as usize]).for_each(|(sum, cell)| *sum += value * cell);
    }
    sum
}

fn gram(matrix: &Array2<f32>) -> Array2<f64> {
    let parts = parallel::map(matrix.axis_chunks_iter(Axis(0), 4096), || (), |(), rows| rows.t().dot(&rows));
    parts.iter().fold(Array2::zeros((DIMENSIONS, DIMENSIONS)), |sum, part| sum + part.mapv(f64::from))
}

/// A symmetric matrix's eigenvectors as columns, each times a power of its eigenvalue, or zero where that
/// is rounding noise. By Jacobi's one-sided method, which turns rows until they are orthogonal.
fn scaled_eigenvectors(mut rows: Array2<f64>, power: f64) -> Array2<f64> {
    for _ in 0..30 {
        let mut turned = false;
        for (p, q) in (0..DIMENSIONS).flat_map(|p| (p + 1..DIMENSIONS).map(move |q| (p, q))) {
            let (mut a, mut b) = rows.multi_slice_mut((s![p, ..], s![q, ..]));
            let (aa, bb, ab) = (a.dot(&a), b.dot(&b), a.dot(&b));
            if ab.abs() > 1e-6 * (aa * bb).sqrt() {
                let (sin, cos) = (0.5 * (2.0 * ab).atan2(aa - bb)).sin_cos();
                ndarray::Zip::from(&mut a)
                    .and(&mut b)
                    .for_each(|a, b| (*a, *b) = (cos * *a + sin * *b, cos * *b - sin * *a));
                turned = true;
            }
        }
        if !turned {
            break;
        }
    }
    // Each row is now an eigenvector times its eigenvalue.
    let values: Array1<f64> = rows.rows().into_iter().map(|row| row.dot(&row).sqrt()).collect();
    let noise = 1e-7 * values.fold(0.0, |a, &b| b.max(a));
    rows.reversed_axes() * values.mapv(|value| if value > noise { value.powf(power - 1.0) } else { 0.0 })
}

#[test]
fn a_small_matrix_is_factorised_exactly() {
    // With as many dimensions as rows, `V Vᵀ` is the square root of `A Aᵀ`.
    let matrix: Sparse = (0..20_u32).map(|row| [(row, 1.0), ((row * 3 + 1) % 20, 0.4)]).collect();
    let mut dense = Array2::<f32>::zeros((20, 20));
    (0..20).for_each(|row| {
        matrix.row(row).iter().for_each(|&(column, value)| dense[[row, column as usize]] += value)
    });
    let vectors = factorise(&matrix);
    let root = vectors.dot(&vectors.t());
    assert!((root.dot(&root) - dense.dot(&dense.t())).iter().all(|error| error.abs() < 1e-2));
}
