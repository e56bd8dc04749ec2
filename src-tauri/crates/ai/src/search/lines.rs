//! The positions that a search has reached. Lines that meet or loop share them, so each is judged once.

use std::mem;
use std::ops::Range;

use foldhash::HashMap;
use senet_engine::GameTree;

use crate::evaluator::{Evaluator, chance_for, outcome};

/// A reply that looks nearly the best may prove better, so it gets up to this share of the best one's probability.
const SECOND_SHARE: f32 = 0.2;
/// It gets none once it trails by this many times the evaluator's mean surprise, which is large in sharp positions.
const DOUBT: f32 = 3.0;

struct Node<P> {
    position: P,
    /// The chance of the side that is deciding: the evaluator's, until the position is opened.
    win: f32,
    /// The probability that has come here since the last round.
    reach: f32,
    /// Whether the side that is deciding throws here.
    is_own: bool,
    /// Its part of [`Lines::throws`], which is empty until it is opened.
    throws: Range<usize>,
}

pub(super) struct Lines<'a, R: GameTree> {
    rules: &'a R,
    side: R::Side,
    evaluator: &'a mut dyn Evaluator<R::Position>,
    /// How many more plays may be looked at.
    budget: usize,
    nodes: Vec<Node<R::Position>>,
    numbers: HashMap<R::Position, usize>,
    /// Each throw's odds, and its part of `replies`, which holds numbers of nodes.
    throws: Vec<(f32, Range<usize>)>,
    replies: Vec<usize>,
    opened: usize,
    /// How far opening a node has changed its chance, summed over all that are open.
    surprise: f32,
}

impl<'a, R: GameTree> Lines<'a, R> {
    pub fn new(rules: &'a R, side: R::Side, evaluator: &'a mut dyn Evaluator<R::Position>, budget: usize) -> Self {
        let (nodes, numbers, throws, replies) = Default::default();
        Lines { rules, side, evaluator, budget, nodes, numbers, throws, replies, opened: 0, surprise: 0.0 }
    }

    /// The number of a position's node, which is added with the chance `win` if it is new.
    pub fn node(&mut self, position: R::Position, win: f32) -> usize {
        *self.numbers.entry(position).or_insert_with(|| {
            let is_own = R::turn(&position) == Some(self.side);
            self.nodes.push(Node { position, win, reach: 0.0, is_own, throws: 0..0 });
            self.nodes.len() - 1
        })
    }

    pub fn win(&self, node: usize) -> f32 {
        self.nodes[node].win
    }

    pub fn is_spent(&self) -> bool {
        self.budget == 0
    }

    /// Opens each position that good play reaches from `starts` with a probability of `least` or more, and brings all
    /// chances up to date.
    pub fn grow(&mut self, starts: impl Iterator<Item = usize>, least: f32) {
        starts.for_each(|start| self.nodes[start].reach += 1.0);
        let mut number = 0;
        while let Some(node) = self.nodes.get_mut(number) {
            let reach = mem::take(&mut node.reach).min(1.0);
            if node.throws.is_empty() && reach >= least && self.budget > 0 {
                self.open(number);
            }
            // Specks would shrink on into subnormal numbers, which are very slow on some processors.
            if reach > 1e-9 {
                self.hand_on(number, reach);
            }
            number += 1;
        }
        // Most plays lead to a later node. The second sweep is for those that do not.
        for _ in 0..2 {
            for number in (0..self.nodes.len()).rev() {
                if !self.nodes[number].throws.is_empty() {
                    self.nodes[number].win = self.mean(number);
                }
            }
        }
    }

    /// Adds the plays of every throw.
    fn open(&mut self, number: usize) {
        let Node { position, win, .. } = self.nodes[number];
        let (rules, side) = (self.rules, self.side);
        if R::turn(&position).is_none() {
            return;
        }
        let (first_throw, first_reply, first_new) = (self.throws.len(), self.replies.len(), self.nodes.len());
        for (throw, odds) in rules.dice_at(&position).chances() {
            let start = self.replies.len();
            rules.each_play(&position, throw, |_, after| {
                let reply = self.node(after, outcome::<R>(&after, side).unwrap_or(0.0));
                self.replies.push(reply);
            });
            self.throws.push((odds, start..self.replies.len()));
        }
        self.judge(&position, first_new);
        self.nodes[number].throws = first_throw..self.throws.len();
        self.budget = self.budget.saturating_sub(self.replies.len() - first_reply);
        self.opened += 1;
        self.surprise += (self.mean(number) - win).abs();
    }

    /// Gives the nodes from `first` on the evaluator's chances.
    fn judge(&mut self, near: &R::Position, first: usize) {
        let goes_on = |position: &R::Position| R::turn(position).is_some();
        let positions: Vec<_> = self.nodes[first..].iter().map(|node| node.position).filter(goes_on).collect();
        let mut chances = Vec::with_capacity(positions.len());
        self.evaluator.evaluate(near, &positions, &mut chances);
        for (node, chance) in self.nodes[first..].iter_mut().filter(|node| goes_on(&node.position)).zip(chances) {
            node.win = chance_for::<R>(self.side, &node.position, chance);
        }
    }

    /// Shares the probability of reaching a node among its replies.
    fn hand_on(&mut self, number: usize, reach: f32) {
        let Node { is_own, ref throws, .. } = self.nodes[number];
        for (odds, replies) in &self.throws[throws.clone()] {
            let (replies, doubt) = (&self.replies[replies.clone()], DOUBT * self.surprise / self.opened as f32);
            let best = self.best(is_own, replies);
            let best_win = self.nodes[best].win;
            for &reply in replies {
                let lag = (self.nodes[reply].win - best_win).abs();
                let share = if reply == best { 1.0 } else { SECOND_SHARE * (1.0 - lag / doubt).max(0.0) };
                self.nodes[reply].reach += reach * odds * share;
            }
        }
    }

    /// The mean, over an open node's throws, of the best reply.
    fn mean(&self, number: usize) -> f32 {
        let Node { is_own, ref throws, .. } = self.nodes[number];
        let best = |replies: &Range<usize>| self.win(self.best(is_own, &self.replies[replies.clone()]));
        self.throws[throws.clone()].iter().map(|(odds, replies)| odds * best(replies)).sum()
    }

    fn best(&self, is_own: bool, replies: &[usize]) -> usize {
        let worth = |reply: usize| if is_own { self.win(reply) } else { -self.win(reply) };
        let better = |best, reply| if worth(reply) > worth(best) { reply } else { best };
        replies.iter().copied().reduce(better).expect("every throw has a play")
    }
}
