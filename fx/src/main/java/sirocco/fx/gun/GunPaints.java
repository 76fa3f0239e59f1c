package sirocco.fx.gun;

import sirocco.core.look.GunPaint;
import sirocco.core.mesh.Material;
import sirocco.fx.sculpt.SculptPaint;

/** What guns are made of. */
final class GunPaints {
    private GunPaints() {}

    /** A look whose furniture is itself "furniture" gets black. */
    static SculptPaint of(GunPaint paint) {
        return switch (paint) {
            case ANODISED -> new SculptPaint(Material.GUNMETAL, 0.96, 0.94, 0.92);
            case PHOSPHATE -> new SculptPaint(Material.GUNMETAL, 1.24, 1.22, 1.14);
            case BLUED -> new SculptPaint(Material.GUNMETAL, 0.94, 0.97, 1.06);
            case STEEL -> new SculptPaint(Material.BARE_METAL, 0.48, 0.48, 0.49);
            case BRASS -> new SculptPaint(Material.BARE_METAL, 1.25, 0.88, 0.36);
            case COPPER -> new SculptPaint(Material.BARE_METAL, 1.5, 0.72, 0.42);
            case BLACK, FURNITURE -> new SculptPaint(Material.POLYMER, 0.03, 0.03, 0.031);
            case EARTH -> new SculptPaint(Material.POLYMER, 0.118, 0.085, 0.052);
            case OLIVE -> new SculptPaint(Material.POLYMER, 0.075, 0.08, 0.05);
            case GREY -> new SculptPaint(Material.POLYMER, 0.046, 0.051, 0.056);
            case WALNUT -> new SculptPaint(Material.GUNSTOCK, 0.25, 0.175, 0.135);
            case BIRCH -> new SculptPaint(Material.GUNSTOCK, 0.44, 0.315, 0.2);
            case CANVAS -> new SculptPaint(Material.WEBBING, 0.11, 0.092, 0.058);
            case SHELL -> new SculptPaint(Material.POLYMER, 0.24, 0.024, 0.02);
            case RUBBER -> new SculptPaint(Material.RUBBER, 0.8, 0.8, 0.8);
            case GLASS -> new SculptPaint(Material.GLASS, 0.5, 0.9, 1.6);
            case COATING -> new SculptPaint(Material.LENS, 0.07, 0.2, 0.28);
            case WHITE -> new SculptPaint(Material.PLAIN, 0.42, 0.42, 0.39);
            case RED -> new SculptPaint(Material.PLAIN, 0.45, 0.03, 0.02);
            case YELLOW -> new SculptPaint(Material.PLAIN, 0.5, 0.36, 0.04);
            case HOLLOW -> new SculptPaint(Material.GUNMETAL, 0.08, 0.08, 0.08);
            case RED_LIGHT -> new SculptPaint(Material.GLOW, 5, 0.12, 0.06);
            case GREEN_LIGHT -> new SculptPaint(Material.GLOW, 0.25, 1.3, 0.3);
        };
    }

    /** The same colour on a rough surface. A material that has a colour of its own gets about that one. */
    static SculptPaint stippled(SculptPaint paint) {
        return switch (paint.material()) {
            case GUNSTOCK ->
                new SculptPaint(Material.STIPPLE, paint.red() * 0.235, paint.green() * 0.165, paint.blue() * 0.105);
            case GUNMETAL, RUBBER -> paint.times(0.032).as(Material.STIPPLE);
            default -> paint.as(Material.STIPPLE);
        };
    }
}
