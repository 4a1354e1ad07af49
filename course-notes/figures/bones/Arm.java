package bones;

import static kit.Numbers.smoothstep;

import kit.Vec;

/**
 * Two joints and a skin. At rest, the arm lies along the x axis, with the shoulder at the origin.
 *
 * @param shoulder the angle of joint 1
 * @param elbow the angle of joint 2, which adds to that of its parent
 * @param blendWidth the length of skin around the elbow that follows both joints
 */
record Arm(double shoulder, double elbow, double blendWidth) {
    static final double UPPER = 3;
    static final double LOWER = 2.5;

    /** The weight of joint 2 for a vertex. Joint 1 has the rest. */
    double elbowWeight(Vec p) {
        return smoothstep(UPPER - blendWidth / 2, UPPER + blendWidth / 2, p.x());
    }

    /** Where joint 1 alone would take a vertex. */
    Vec byShoulder(Vec p) {
        return p.turned(shoulder);
    }

    /** Where joint 2 alone would take it: first the inverse bind matrix, and then the joint's matrix of now. */
    Vec byElbow(Vec p) {
        Vec seenFromJoint = p.plus(-UPPER, 0);
        return byShoulder(seenFromJoint.turned(elbow).plus(UPPER, 0));
    }

    /** The weighted mean of the two. */
    Vec skinned(Vec p) {
        return byShoulder(p).mix(byElbow(p), elbowWeight(p));
    }
}
