package sirocco.fx.gun;

import sirocco.core.mesh.Material;
import sirocco.fx.sculpt.Paint;

/** What guns are made of. */
final class GunPaints {
    static final Paint ANODISED = new Paint(Material.GUNMETAL, 1.15, 1.12, 1.1);
    static final Paint PHOSPHATE = new Paint(Material.GUNMETAL, 1.6, 1.58, 1.45);
    static final Paint BLUED = new Paint(Material.GUNMETAL, 1, 1.03, 1.14);
    static final Paint STEEL = new Paint(Material.BARE_METAL, 0.55, 0.55, 0.55);
    static final Paint BRASS = new Paint(Material.BARE_METAL, 1.6, 1.12, 0.42);
    static final Paint COPPER = new Paint(Material.BARE_METAL, 1.5, 0.72, 0.42);
    static final Paint BLACK = new Paint(Material.POLYMER, 0.03, 0.03, 0.031);
    static final Paint EARTH = new Paint(Material.POLYMER, 0.17, 0.12, 0.07);
    static final Paint OLIVE = new Paint(Material.POLYMER, 0.1, 0.11, 0.062);
    static final Paint WALNUT = new Paint(Material.PLANKS, 0.62, 0.36, 0.22);
    static final Paint SHELL = new Paint(Material.POLYMER, 0.36, 0.022, 0.016);
    static final Paint RUBBER = new Paint(Material.RUBBER, 0.8, 0.8, 0.8);
    static final Paint GLASS = new Paint(Material.GLASS, 0.5, 0.9, 1.6);
    static final Paint WHITE = new Paint(Material.PLAIN, 0.42, 0.42, 0.39);
    static final Paint RED = new Paint(Material.PLAIN, 0.45, 0.03, 0.02);

    /** The dark inside a slot or a bore. */
    static final Paint HOLLOW = new Paint(Material.GUNMETAL, 0.08, 0.08, 0.08);

    static final Paint RED_LIGHT = new Paint(Material.GLOW, 5, 0.12, 0.06);
    static final Paint GREEN_LIGHT = new Paint(Material.GLOW, 0.25, 1.3, 0.3);

    private GunPaints() {}
}
