// The variation tree. Nothing here recurses, so a deep tree from a file is no danger.
/** @import { Label, StoredNode } from '../storage/format.js' */

export class TreeNode {
  /** @type {TreeNode[]} The first continues the line. */
  children = [];
  /** Whether it was played in the game itself. */
  inGame = false;
  /** How many moves lead here. */
  ply = 0;
  comment = '';
  /** @type {Label[]} */
  labels = [];

  /**
   * @param {TreeNode | null} parent
   * @param {string} move
   */
  constructor(parent = null, move = '') {
    this.parent = parent;
    this.move = move;
    if (parent) this.ply = parent.ply + 1;
  }

  /** @param {string} move Added if it is new. */
  child(move) {
    const known = this.children.find((child) => child.move === move);
    if (known) return known;
    this.children.push(new TreeNode(this, move));
    return this.children[this.children.length - 1];
  }

  /** @param {readonly string[]} moves */
  follow(moves) {
    return moves.reduce((node, move) => node.child(move), /** @type {TreeNode} */ (this));
  }

  /** @returns {TreeNode | null} The game's own line ends where the game did. */
  get next() {
    const [first] = this.children;
    return first?.inGame === this.inGame ? first : null;
  }

  /** The nodes from the root to this one. */
  get path() {
    /** @type {TreeNode[]} */
    const nodes = [this];
    for (let node = this.parent; node; node = node.parent) nodes.push(node);
    return nodes.reverse();
  }

  /** The line through this node, from the root to its end: the node at each ply. */
  get line() {
    const nodes = this.path;
    for (let node = this.next; node; node = node.next) nodes.push(node);
    return nodes;
  }
}

/** @param {TreeNode[]} line */
export const movesOf = (line) => line.slice(1).map(({ move }) => move);

/**
 * Makes `moves` the game's own line. What was the game before stays, as a variation.
 *
 * @param {TreeNode} root
 * @param {readonly string[]} moves
 */
export function markGame(root, moves) {
  for (const node of root.line) node.inGame = false;
  for (const node of root.follow(moves).path) {
    node.inGame = true;
    node.parent?.children.sort((a, b) => Number(b.inGame) - Number(a.inGame));
  }
}

/** @typedef {{ move: string | null, comment: string, labels: Label[], children: AnyNode[] }} AnyNode */

/**
 * @param {AnyNode} root Of this tree or of a game record.
 * @returns {StoredNode[]} Parents before their children.
 */
export function storedTree(root) {
  /** @type {{ node: AnyNode, parent?: number }[]} */
  const list = [{ node: root }];
  for (const [parent, { node }] of list.entries()) {
    for (const child of node.children) list.push({ node: child, parent });
  }
  return list.map(({ node: { move, comment, labels }, parent }) => ({
    ...(move && { parent, move }),
    ...(comment && { comment }),
    ...(labels.length > 0 && { labels }),
  }));
}

/** @param {StoredNode[]} stored */
export function restoredTree(stored) {
  const nodes = [new TreeNode()];
  for (const [index, { parent = 0, move = '', comment = '', labels = [] }] of stored.entries()) {
    nodes[index] ??= nodes[parent].child(move);
    Object.assign(nodes[index], { comment, labels });
  }
  return nodes[0];
}
