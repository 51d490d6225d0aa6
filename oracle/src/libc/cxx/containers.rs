//! The links of `std::list`, and the trees of `std::map` and `std::set`.

use crate::libc::{Answer, Model, Process};
use crate::stop::Result;
use crate::undecided::{Limit, Undecided};
use crate::value::lane::{Cell, Scalar};

/// A pointer in a node, by its place in words.
type Link = i64;
const NEXT: Link = 0;
const PREVIOUS: Link = 1;
/// The header of a tree has the root for its parent, and the first and last node for its children.
const PARENT: Link = 1;
const LEFT: Link = 2;
const RIGHT: Link = 3;

const RED: u64 = 0;
const BLACK: u64 = 1;
/// A longer walk is in a cycle.
const LONGEST_WALK: usize = 1 << 16;

fn opposite(side: Link) -> Link {
    LEFT + RIGHT - side
}

pub(super) fn model(symbol: &str) -> Option<Model> {
    Some(match symbol {
        "_ZNSt8__detail15_List_node_base7_M_hookEPS0_" => |p| {
            let (node, position) = (p.pointer()?, p.pointer()?);
            Nodes(p).insert_range(node, node, position)
        },
        "_ZNSt8__detail15_List_node_base9_M_unhookEv" => |p| {
            let node = p.pointer()?;
            Nodes(p).remove_range(node, node)
        },
        "_ZNSt8__detail15_List_node_base11_M_transferEPS0_S1_" => |p| {
            let position = p.pointer()?;
            let first = p.pointer()?;
            let end = p.pointer()?;
            if position.bits == end.bits {
                return Ok(Answer::Nothing);
            }
            let mut nodes = Nodes(p);
            let last = nodes.get(end, PREVIOUS)?;
            nodes.remove_range(first, last)?;
            nodes.insert_range(first, last, position)
        },
        "_ZSt18_Rb_tree_incrementPSt18_Rb_tree_node_base"
        | "_ZSt18_Rb_tree_incrementPKSt18_Rb_tree_node_base" => |p| {
            let node = p.pointer()?;
            Nodes(p).neighbour(node, RIGHT).map(Answer::Pointer)
        },
        "_ZSt18_Rb_tree_decrementPSt18_Rb_tree_node_base"
        | "_ZSt18_Rb_tree_decrementPKSt18_Rb_tree_node_base" => |p| {
            let node = p.pointer()?;
            Nodes(p).neighbour(node, LEFT).map(Answer::Pointer)
        },
        "_ZSt29_Rb_tree_insert_and_rebalancebPSt18_Rb_tree_node_baseS0_RS_" => |p| {
            let side = if p.argument(Scalar::Int(1))?.bits == 1 { LEFT } else { RIGHT };
            let node = p.pointer()?;
            let parent = p.pointer()?;
            let header = p.pointer()?;
            let mut nodes = Nodes(p);
            nodes.attach(node, parent, side, header)?;
            nodes.rebalance(node, header)?;
            Ok(Answer::Nothing)
        },
        "_ZSt28_Rb_tree_rebalance_for_erasePSt18_Rb_tree_node_baseRS_" => |p| {
            let (node, header) = (p.pointer()?, p.pointer()?);
            Nodes(p).detach(node, header)?;
            Ok(Answer::Pointer(node))
        },
        _ => return None,
    })
}

struct Nodes<'p>(&'p mut dyn Process);

impl Nodes<'_> {
    fn get(&mut self, node: Cell, link: Link) -> Result<Cell> {
        self.0.pointer_at(node, link)
    }

    fn leads_to(&mut self, node: Cell, link: Link, other: Cell) -> Result<bool> {
        Ok(self.get(node, link)?.bits == other.bits)
    }

    fn set(&mut self, node: Cell, link: Link, other: Cell) -> Result<()> {
        self.0.store_pointer(node.offset(8 * link as u64), other)
    }

    fn join(&mut self, first: Cell, second: Cell) -> Result<Answer> {
        self.set(first, NEXT, second)?;
        self.set(second, PREVIOUS, first)?;
        Ok(Answer::Nothing)
    }

    fn insert_range(&mut self, first: Cell, last: Cell, position: Cell) -> Result<Answer> {
        let previous = self.get(position, PREVIOUS)?;
        self.join(previous, first)?;
        self.join(last, position)
    }

    fn remove_range(&mut self, first: Cell, last: Cell) -> Result<Answer> {
        let previous = self.get(first, PREVIOUS)?;
        let next = self.get(last, NEXT)?;
        self.join(previous, next)
    }

    fn is_red(&mut self, node: Cell) -> Result<bool> {
        Ok(node.bits != 0 && self.0.load(node, Scalar::Int(32))?.bits == RED)
    }

    fn paint(&mut self, node: Cell, colour: u64) -> Result<()> {
        self.0.store_number(node, 32, colour)
    }

    /// Follows `step` from `node` until it gives `None`.
    fn walk(
        &mut self,
        mut node: Cell,
        mut step: impl FnMut(&mut Self, Cell) -> Result<Option<Cell>>,
    ) -> Result<Cell> {
        for _ in 0..LONGEST_WALK {
            match step(self, node)? {
                Some(next) => node = next,
                None => return Ok(node),
            }
        }
        Err(Undecided::Limit(Limit::Steps).into())
    }

    fn outermost(&mut self, node: Cell, side: Link) -> Result<Cell> {
        self.walk(node, |nodes, node| Ok(Some(nodes.get(node, side)?).filter(|child| child.bits != 0)))
    }

    /// The header is red, and its own grandparent. So is the root, which is black.
    fn is_header(&mut self, node: Cell) -> Result<bool> {
        let parent = self.get(node, PARENT)?;
        Ok(self.is_red(node)? && self.leads_to(parent, PARENT, node)?)
    }

    fn neighbour(&mut self, node: Cell, side: Link) -> Result<Cell> {
        if self.is_header(node)? {
            return self.get(node, opposite(side));
        }
        let child = self.get(node, side)?;
        if child.bits != 0 {
            return self.outermost(child, opposite(side));
        }
        let top = self.walk(node, |nodes, node| {
            let parent = nodes.get(node, PARENT)?;
            Ok((!nodes.is_header(parent)? && nodes.leads_to(parent, side, node)?).then_some(parent))
        })?;
        self.get(top, PARENT)
    }

    fn adopt(&mut self, parent: Cell, link: Link, child: Cell) -> Result<()> {
        self.set(parent, link, child)?;
        if child.bits == 0 { Ok(()) } else { self.set(child, PARENT, parent) }
    }

    /// The parent of a node, and its link to that node.
    fn place_of(&mut self, node: Cell, header: Cell) -> Result<(Cell, Link)> {
        let parent = self.get(node, PARENT)?;
        if parent.bits == header.bits {
            return Ok((header, PARENT));
        }
        Ok((parent, if self.leads_to(parent, LEFT, node)? { LEFT } else { RIGHT }))
    }

    /// Lets `node` take the place of its parent.
    fn lift(&mut self, node: Cell, header: Cell) -> Result<()> {
        let (parent, side) = self.place_of(node, header)?;
        let (grandparent, link) = self.place_of(parent, header)?;
        let inner = self.get(node, opposite(side))?;
        self.adopt(parent, side, inner)?;
        self.adopt(grandparent, link, node)?;
        self.adopt(node, opposite(side), parent)
    }

    fn attach(&mut self, node: Cell, parent: Cell, side: Link, header: Cell) -> Result<()> {
        let is_first = parent.bits == header.bits;
        self.paint(node, RED)?;
        for end in [LEFT, RIGHT] {
            self.set(node, end, Cell::plain(0))?;
            if is_first || end == side && self.leads_to(header, end, parent)? {
                self.set(header, end, node)?;
            }
        }
        self.adopt(parent, if is_first { PARENT } else { side }, node)
    }

    fn rebalance(&mut self, node: Cell, header: Cell) -> Result<()> {
        self.walk(node, |nodes, node| {
            let (mut parent, side) = nodes.place_of(node, header)?;
            if side == PARENT || !nodes.is_red(parent)? {
                return Ok(None);
            }
            let (grandparent, parent_side) = nodes.place_of(parent, header)?;
            let uncle = nodes.get(grandparent, opposite(parent_side))?;
            nodes.paint(grandparent, RED)?;
            if nodes.is_red(uncle)? {
                nodes.paint(parent, BLACK)?;
                nodes.paint(uncle, BLACK)?;
                return Ok(Some(grandparent));
            }
            if side != parent_side {
                nodes.lift(node, header)?;
                parent = node;
            }
            nodes.paint(parent, BLACK)?;
            nodes.lift(parent, header)?;
            Ok(None)
        })?;
        self.blacken_root(header)
    }

    fn blacken_root(&mut self, header: Cell) -> Result<()> {
        let root = self.get(header, PARENT)?;
        if root.bits == 0 { Ok(()) } else { self.paint(root, BLACK) }
    }

    /// The tree may lose its balance, which no program can tell.
    fn detach(&mut self, node: Cell, header: Cell) -> Result<()> {
        for end in [LEFT, RIGHT] {
            if self.leads_to(header, end, node)? {
                let inner = self.neighbour(node, opposite(end))?;
                self.set(header, end, inner)?;
            }
        }
        let (parent, link) = self.place_of(node, header)?;
        let left = self.get(node, LEFT)?;
        let right = self.get(node, RIGHT)?;
        if right.bits == 0 {
            self.adopt(parent, link, left)?;
        } else {
            let successor = self.outermost(right, LEFT)?;
            self.adopt(successor, LEFT, left)?;
            self.adopt(parent, link, right)?;
        }
        self.blacken_root(header)
    }
}
