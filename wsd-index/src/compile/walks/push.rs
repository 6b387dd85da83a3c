//! Personalised PageRank from every synset, by forward push (Andersen, Chung and Lang).
//!
//! A vertex whose residual exceeds `THRESHOLD * degree` keeps `1 - DAMPING` of it and passes the rest to
//! its neighbours. The work for one source is at most `1 / ((1 - DAMPING) * THRESHOLD)` edges.

use wsd_query::raw::format::Rows;

use super::super::parallel;

const DAMPING: f32 = 0.85;
const THRESHOLD: f32 = 1e-4;

/// Sparse vectors: per row, columns with their values.
pub type Sparse = Rows<(u32, f32)>;

/// An undirected graph.
pub struct Graph {
    edges: Sparse,
    pub degrees: Vec<f32>,
}

impl Graph {
    /// Of repeated edges the heaviest counts.
    pub fn new(vertices: usize, edges: impl Iterator<Item = (u32, u32, f32)>) -> Self {
        let mut rows = vec![Vec::new(); vertices];
        for (a, b, weight) in edges.filter(|edge| edge.0 != edge.1) {
            rows[a as usize].push((b, weight));
            rows[b as usize].push((a, weight));
        }
        for row in &mut rows {
            row.sort_unstable_by(|x, y| x.0.cmp(&y.0).then(y.1.total_cmp(&x.1)));
            row.dedup_by_key(|edge| edge.0);
        }
        let degrees = rows.iter().map(|row| row.iter().map(|edge| edge.1).sum::<f32>().max(1.0)).collect();
        Self { edges: rows.into_iter().collect(), degrees }
    }

    /// Per source: the `length` greatest values of `p(v) / sqrt(degree(v))`, in no order.
    pub fn signatures(&self, length: usize) -> Sparse {
        let rows = parallel::map(
            parallel::ranges(self.degrees.len()),
            || Push::new(self),
            |push, sources| {
                sources.map(|source| push.signature(self, source as u32, length)).collect::<Vec<_>>()
            },
        );
        rows.into_iter().flatten().collect()
    }
}

struct Push {
    /// Per vertex: its residual, and the residual past which it is pushed.
    residuals: Vec<[f32; 2]>,
    /// Per vertex: all that it has pushed.
    pushed: Vec<f32>,
    queue: Vec<u32>,
    touched: Vec<u32>,
    values: Vec<(u32, f32)>,
}

impl Push {
    fn new(graph: &Graph) -> Self {
        let room = (2.0 / ((1.0 - DAMPING) * THRESHOLD)) as usize + 2 * graph.degrees.len();
        Self {
            residuals: graph.degrees.iter().map(|degree| [0.0, THRESHOLD * degree]).collect(),
            pushed: vec![0.0; graph.degrees.len()],
            queue: vec![0; room],
            touched: vec![0; graph.degrees.len() + 1],
            values: Vec::new(),
        }
    }

    fn signature(&mut self, graph: &Graph, source: u32, length: usize) -> Vec<(u32, f32)> {
        let (residuals, queue, touched) =
            (&mut self.residuals[..], &mut self.queue[..], &mut self.touched[..]);
        (residuals[source as usize][0], queue[0], touched[0]) = (1.0, source, source);
        let (mut head, mut queued, mut seen) = (0, 1, 1);
        while head < queued {
            let vertex = queue[head] as usize;
            head += 1;
            // It stays above zero, which marks it as touched.
            let residual = std::mem::replace(&mut residuals[vertex][0], f32::MIN_POSITIVE);
            self.pushed[vertex] += residual;
            let share = DAMPING * residual / graph.degrees[vertex];
            // Both lists are written always and grow only sometimes, which spares two unpredictable branches.
            for &(neighbour, weight) in graph.edges.row(vertex) {
                let [before, limit] = residuals[neighbour as usize];
                let after = before + share * weight;
                residuals[neighbour as usize][0] = after;
                (touched[seen], queue[queued]) = (neighbour, neighbour);
                seen += usize::from(before == 0.0);
                queued += usize::from((before <= limit) & (after > limit));
            }
        }

        // A residual would keep its share too if it were pushed, so it counts.
        self.values.clear();
        self.values.extend(touched[..seen].iter().map(|&vertex| {
            let [residual, limit] = &mut residuals[vertex as usize];
            let visits = std::mem::take(residual) + std::mem::take(&mut self.pushed[vertex as usize]);
            (vertex, (1.0 - DAMPING) * visits * (THRESHOLD / *limit).sqrt())
        }));
        keep_greatest(&mut self.values, length);
        self.values.clone()
    }
}

/// Keeps the `length` greatest of some positive values, in no order.
pub fn keep_greatest(values: &mut Vec<(u32, f32)>, length: usize) {
    if values.len() > length {
        values.select_nth_unstable_by_key(length, |&(column, value)| {
            !(u64::from(value.to_bits()) << 32 | u64::from(column))
        });
        values.truncate(length);
    }
}

#[test]
fn pushing_comes_close_to_iterating() {
    let edges: Vec<_> = (0..60_u32)
        .map(|edge| (edge % 30, (edge * edge + 7 * edge / 30 + 1) % 30, 1.0 - 0.5 * (edge % 2) as f32))
        .collect();
    let graph = Graph::new(30, edges.into_iter());
    let signatures = graph.signatures(30);
    for source in 0..30 {
        let mut ranks = vec![0.0; 30];
        for _ in 0..100 {
            let inflow = |v: usize| {
                graph
                    .edges
                    .row(v)
                    .iter()
                    .map(|&(u, weight)| ranks[u as usize] * weight / graph.degrees[u as usize])
                    .sum::<f32>()
            };
            ranks = (0..30).map(|v| (1.0 - DAMPING) * f32::from(v == source) + DAMPING * inflow(v)).collect();
        }
        for (vertex, rank) in ranks.into_iter().enumerate() {
            let value = signatures
                .row(source)
                .iter()
                .find(|entry| entry.0 as usize == vertex)
                .map_or(0.0, |entry| entry.1);
            let degree = graph.degrees[vertex];
            assert!((value * degree.sqrt() - rank).abs() <= THRESHOLD * degree, "{source} {vertex}");
        }
    }
}
