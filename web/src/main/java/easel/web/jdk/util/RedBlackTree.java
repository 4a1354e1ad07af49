package easel.web.jdk.util;

import org.jspecify.annotations.Nullable;

/** The shape of a red-black tree. Its user knows the keys, and so says where each node goes. */
class RedBlackTree {
    @Nullable
    Node root;

    /** A side is a boolean: true is the right, where the higher keys are. */
    abstract static class Node {
        @Nullable
        Node parent;

        @Nullable
        Node left;

        @Nullable
        Node right;

        boolean red;

        /** Takes over what another node holds. */
        abstract void copy(Node other);

        final @Nullable Node child(boolean side) {
            return side ? right : left;
        }

        final void setChild(boolean side, @Nullable Node child) {
            if (side) {
                right = child;
            } else {
                left = child;
            }
            if (child != null) {
                child.parent = this;
            }
        }

        /** The last node on one side of the subtree that starts here. */
        final Node outermost(boolean side) {
            Node child = child(side);
            return child == null ? this : child.outermost(side);
        }

        /** The node with the next higher or next lower key. */
        final @Nullable Node neighbor(boolean side) {
            Node child = child(side);
            if (child != null) {
                return child.outermost(!side);
            }
            Node node = this;
            while (node.parent != null && node.parent.child(side) == node) {
                node = node.parent;
            }
            return node.parent;
        }
    }

    /** Adds a leaf, or the root if it has no parent. */
    final void attach(Node leaf, @Nullable Node parent, boolean side) {
        if (parent == null) {
            root = leaf;
        } else {
            parent.setChild(side, leaf);
        }
        redden(leaf);
    }

    /** Makes a node red, and repairs two red nodes in a row. The root stays black. */
    private void redden(Node node) {
        Node parent = node.parent;
        node.red = parent != null;
        if (parent == null || !parent.red || parent.parent == null) {
            return;
        }
        Node grandparent = parent.parent;
        boolean side = grandparent.right == parent;
        Node uncle = grandparent.child(!side);
        if (uncle != null && uncle.red) {
            parent.red = false;
            uncle.red = false;
            redden(grandparent);
            return;
        }
        if (parent.child(side) != node) {
            lift(node, parent);
            parent = node;
        }
        parent.red = false;
        grandparent.red = true;
        lift(parent, grandparent);
    }

    /** Removes what a node holds. A node with two children stays, and takes over what the next one held. */
    final void detach(Node node) {
        if (node.left != null && node.right != null) {
            Node next = node.right.outermost(false);
            node.copy(next);
            node = next;
        }
        Node child = node.child(node.left == null);
        if (child != null) {
            child.red = false;
        } else {
            addBlack(node);
        }
        replace(node, child);
    }

    /** Gives the paths through a node one more black node than the others have. */
    @SuppressWarnings("NullAway") // A black node that is not the root has a sibling.
    private void addBlack(Node node) {
        Node parent = node.parent;
        if (parent == null || node.red) {
            node.red = false;
            return;
        }
        boolean far = parent.left == node;
        Node sibling = parent.child(far);
        if (sibling.red) {
            sibling.red = false;
            parent.red = true;
            lift(sibling, parent);
            sibling = parent.child(far);
        }
        if (!isRed(sibling.child(far))) {
            Node near = sibling.child(!far);
            sibling.red = true;
            if (!isRed(near)) {
                addBlack(parent);
                return;
            }
            lift(near, sibling);
            sibling = near;
        }
        sibling.red = parent.red;
        parent.red = false;
        sibling.child(far).red = false;
        lift(sibling, parent);
    }

    private static boolean isRed(@Nullable Node node) {
        return node != null && node.red;
    }

    /** Rotates a node into its parent's place. */
    private void lift(Node node, Node parent) {
        boolean side = parent.right == node;
        replace(parent, node);
        parent.setChild(side, node.child(!side));
        node.setChild(!side, parent);
    }

    private void replace(Node old, @Nullable Node heir) {
        if (old.parent != null) {
            old.parent.setChild(old.parent.right == old, heir);
        } else {
            root = heir;
            if (heir != null) {
                heir.parent = null;
            }
        }
    }
}
