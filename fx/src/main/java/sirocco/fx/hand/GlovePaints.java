package sirocco.fx.hand;

import sirocco.core.mesh.Material;
import sirocco.fx.sculpt.SculptPaint;

/** What a glove is made of. */
final class GlovePaints {
    static final SculptPaint BACK = new SculptPaint(Material.KNIT, 0.064, 0.063, 0.045);
    static final SculptPaint WALL = BACK.times(0.72);
    static final SculptPaint PALM = new SculptPaint(Material.LEATHER, 0.052, 0.039, 0.027);
    static final SculptPaint ARMOUR = new SculptPaint(Material.LEATHER, 0.026, 0.024, 0.022);
    static final SculptPaint PADDING = new SculptPaint(Material.LEATHER, 0.034, 0.025, 0.019);
    static final SculptPaint STRAP = new SculptPaint(Material.WEBBING, 0.028, 0.027, 0.024);
    static final SculptPaint GUARD = new SculptPaint(Material.POLYMER, 0.026, 0.025, 0.024);
    static final SculptPaint THREAD = new SculptPaint(Material.WEBBING, 0.125, 0.11, 0.08);

    private GlovePaints() {}
}
