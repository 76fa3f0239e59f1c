package sirocco.fx.hand;

import sirocco.core.mesh.Material;
import sirocco.fx.sculpt.SculptPaint;

/** What a glove is made of. */
final class GlovePaints {
    static final SculptPaint BACK = new SculptPaint(Material.KNIT, 0.07, 0.068, 0.052);
    static final SculptPaint WALL = BACK.times(0.72);
    static final SculptPaint PALM = new SculptPaint(Material.LEATHER, 0.034, 0.031, 0.028);
    static final SculptPaint PADDING = new SculptPaint(Material.LEATHER, 0.06, 0.046, 0.032);
    static final SculptPaint STRAP = new SculptPaint(Material.WEBBING, 0.035, 0.034, 0.03);
    static final SculptPaint GUARD = new SculptPaint(Material.POLYMER, 0.026, 0.025, 0.024);
    static final SculptPaint THREAD = new SculptPaint(Material.WEBBING, 0.15, 0.135, 0.1);

    private GlovePaints() {}
}
