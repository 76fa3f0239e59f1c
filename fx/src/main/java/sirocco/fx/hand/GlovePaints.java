package sirocco.fx.hand;

import sirocco.core.mesh.Material;
import sirocco.fx.sculpt.SculptPaint;

/** What a glove is made of. */
final class GlovePaints {
    static final SculptPaint BACK = new SculptPaint(Material.KNIT, 0.115, 0.098, 0.066);
    static final SculptPaint WALL = BACK.times(0.5);
    static final SculptPaint PALM = new SculptPaint(Material.LEATHER, 0.046, 0.04, 0.035);
    static final SculptPaint PADDING = new SculptPaint(Material.LEATHER, 0.085, 0.062, 0.04);
    static final SculptPaint STRAP = new SculptPaint(Material.WEBBING, 0.035, 0.034, 0.03);
    static final SculptPaint GUARD = new SculptPaint(Material.POLYMER, 0.026, 0.025, 0.024);
    static final SculptPaint THREAD = new SculptPaint(Material.WEBBING, 0.2, 0.17, 0.12);

    private GlovePaints() {}
}
