package lobe;

import kit.Vec;

/** The Cook-Torrance model for unit vectors to the light and to the eye. The normal N points up. */
record Microfacets(Vec l, Vec v, double roughness) {
    /** The fraction that a bright metal, such as aluminum, mirrors head on. */
    static final double F0 = 0.9;

    double alpha() {
        return roughness * roughness;
    }

    Vec h() {
        return l.plus(v).unit();
    }

    /** D, by GGX. */
    double distribution() {
        double alphaSquared = alpha() * alpha();
        double spread = h().y() * h().y() * (alphaSquared - 1) + 1;
        return alphaSquared / (Math.PI * spread * spread);
    }

    /** G, by Smith's height-correlated formula. */
    double geometry() {
        return 2 * l.y() * v.y() / (v.y() * roughened(l.y()) + l.y() * roughened(v.y()));
    }

    /** F, by Schlick's formula. */
    double fresnel() {
        return F0 + (1 - F0) * Math.pow(1 - h().dot(v), 5);
    }

    /** The specular BRDF. */
    double specular() {
        return distribution() * geometry() * fresnel() / (4 * l.y() * v.y());
    }

    private double roughened(double cosine) {
        double alphaSquared = alpha() * alpha();
        return Math.sqrt(alphaSquared + (1 - alphaSquared) * cosine * cosine);
    }
}
