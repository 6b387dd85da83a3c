//! Walks along a relation that the caller gives as a function.

use std::ffi::CString;

use pyo3::exceptions::{PyRuntimeWarning, PyUserWarning, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyList, PySet};

use super::node::List;

/// NLTK's limit. Python could not print a much deeper tree.
const MAX_LEVELS: usize = 500;
/// The `depth` that sets no limit.
const UNLIMITED: i64 = -1;

type Object<'py> = Bound<'py, PyAny>;

/// A node that a breadth-first search reached.
pub struct Reached<'py> {
    pub node: Object<'py>,
    level: i64,
    /// Its parent's place in the search.
    parent: usize,
}

/// `start` and each node within `depth` steps of it, once.
pub fn breadth_first<'py>(
    start: &Object<'py>,
    relation: &Object<'py>,
    depth: i64,
) -> PyResult<Vec<Reached<'py>>> {
    let seen = PySet::new(start.py(), [start])?;
    let mut reached = vec![Reached { node: start.clone(), level: 0, parent: 0 }];
    let mut parent = 0;
    while let Some(Reached { node, level, .. }) = reached.get(parent).filter(|next| next.level != depth) {
        let level = level + 1;
        for node in relation.call1((node,))?.try_iter()? {
            let node = node?;
            if !seen.contains(&node)? {
                seen.add(&node)?;
                reached.push(Reached { node, level, parent });
            }
        }
        parent += 1;
    }
    Ok(reached)
}

/// The tree in which each node hangs on a shortest way from `start`.
pub fn spanning_tree<'py>(start: &Object<'py>, relation: &Object<'py>, truncate: bool) -> List<'py> {
    let mut trees: Vec<Bound<PyList>> = Vec::new();
    for Reached { node, level, parent } in breadth_first(start, relation, UNLIMITED)? {
        if level > MAX_LEVELS as i64 {
            too_deep(start.py(), truncate)?;
            break;
        }
        let tree = PyList::new(start.py(), [node])?;
        trees.get(parent).map(|parent| parent.append(&tree)).transpose()?;
        trees.push(tree);
    }
    Ok(trees.swap_remove(0))
}

/// Builds nested lists of a node and its children's trees.
pub struct DepthFirst<'a, 'py> {
    pub relation: &'a Object<'py>,
    /// What shows where the tree was cut, if anything.
    pub cut_mark: Option<&'a Object<'py>>,
    /// The nodes that are not entered again.
    pub seen: Bound<'py, PySet>,
    /// Whether a node may come again in another branch.
    pub repeats_branches: bool,
    pub verbose: bool,
    pub truncate: bool,
}

impl<'py> DepthFirst<'_, 'py> {
    pub fn tree(mut self, start: &Object<'py>, depth: i64) -> List<'py> {
        if depth < UNLIMITED {
            return Err(PyValueError::new_err("depth must be >= -1 (use -1 for unbounded)"));
        }
        if !self.cut_mark.map_or(Ok(false), PyAnyMethods::is_truthy)? {
            self.cut_mark = None;
        }
        self.seen.add(start)?;
        self.branch(start, depth, 0)
    }

    fn branch(&self, node: &Object<'py>, depth: i64, level: usize) -> List<'py> {
        let py = node.py();
        // Some relations' trees have no practical end.
        py.check_signals()?;
        let tree = PyList::new(py, [node])?;
        let cut = || self.cut_mark.map_or(Ok(()), |mark| tree.append(mark)).map(|()| tree.clone());
        if depth == 0 {
            return cut();
        }
        for child in self.relation.call1((node,))?.try_iter()? {
            let child = child?;
            if self.seen.contains(&child)? {
                self.note_cycle(&tree, &child, depth - 1)?;
            } else if level == MAX_LEVELS {
                too_deep(py, self.truncate)?;
                return cut();
            } else {
                self.seen.add(&child)?;
                tree.append(self.branch(&child, depth - 1, level + 1)?)?;
                if self.repeats_branches {
                    self.seen.discard(&child)?;
                }
            }
        }
        Ok(tree)
    }

    fn note_cycle(&self, tree: &Bound<PyList>, child: &Object, depth: i64) -> PyResult<()> {
        let py = tree.py();
        if self.verbose {
            let message = CString::new(format!("Discarded redundant search for {child} at depth {depth}"))?;
            PyErr::warn(py, &py.get_type::<PyUserWarning>(), &message, 1)?;
        }
        self.cut_mark.map_or(Ok(()), |mark| tree.append(format!("Cycle({child},{depth},{mark})")))
    }
}

fn too_deep(py: Python, truncate: bool) -> PyResult<()> {
    let message = format!("the tree has more than {MAX_LEVELS} levels");
    if !truncate {
        return Err(PyValueError::new_err(message + "; give a depth, or truncate=True"));
    }
    PyErr::warn(py, &py.get_type::<PyRuntimeWarning>(), &CString::new(message + ", and was cut there")?, 1)
}
