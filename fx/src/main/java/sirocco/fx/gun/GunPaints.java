package sirocco.fx.gun;

import sirocco.core.mesh.Material;
import sirocco.fx.sculpt.SculptPaint;

/** What guns are made of. */
final class GunPaints {
    static final SculptPaint ANODISED = new SculptPaint(Material.GUNMETAL, 1.15, 1.12, 1.1);
    static final SculptPaint PHOSPHATE = new SculptPaint(Material.GUNMETAL, 1.6, 1.58, 1.45);
    static final SculptPaint BLUED = new SculptPaint(Material.GUNMETAL, 1, 1.03, 1.14);
    static final SculptPaint STEEL = new SculptPaint(Material.BARE_METAL, 0.55, 0.55, 0.55);
    static final SculptPaint BRASS = new SculptPaint(Material.BARE_METAL, 1.6, 1.12, 0.42);
    static final SculptPaint COPPER = new SculptPaint(Material.BARE_METAL, 1.5, 0.72, 0.42);
    static final SculptPaint BLACK = new SculptPaint(Material.POLYMER, 0.03, 0.03, 0.031);
    static final SculptPaint EARTH = new SculptPaint(Material.POLYMER, 0.17, 0.12, 0.07);
    static final SculptPaint OLIVE = new SculptPaint(Material.POLYMER, 0.1, 0.11, 0.062);
    static final SculptPaint WALNUT = new SculptPaint(Material.PLANKS, 0.62, 0.36, 0.22);
    static final SculptPaint SHELL = new SculptPaint(Material.POLYMER, 0.36, 0.022, 0.016);
    static final SculptPaint RUBBER = new SculptPaint(Material.RUBBER, 0.8, 0.8, 0.8);
    static final SculptPaint GLASS = new SculptPaint(Material.GLASS, 0.5, 0.9, 1.6);
    static final SculptPaint WHITE = new SculptPaint(Material.PLAIN, 0.42, 0.42, 0.39);
    static final SculptPaint RED = new SculptPaint(Material.PLAIN, 0.45, 0.03, 0.02);

    /** The dark inside a slot or a bore. */
    static final SculptPaint HOLLOW = new SculptPaint(Material.GUNMETAL, 0.08, 0.08, 0.08);

    static final SculptPaint RED_LIGHT = new SculptPaint(Material.GLOW, 5, 0.12, 0.06);
    static final SculptPaint GREEN_LIGHT = new SculptPaint(Material.GLOW, 0.25, 1.3, 0.3);

    private GunPaints() {}
}
