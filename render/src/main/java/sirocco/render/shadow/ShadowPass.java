package sirocco.render.shadow;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Preset;
import sirocco.core.level.Bounds;
import sirocco.core.scene.FixturePhases;
import sirocco.core.view.Units;
import sirocco.render.daylight.Daylight;
import sirocco.render.frame.Frame;
import sirocco.render.frame.Pass;
import sirocco.render.frame.Setup;
import sirocco.render.frame.Target;
import sirocco.render.frame.View;
import sirocco.render.geometry.Movers;
import sirocco.render.geometry.Scenery;
import sirocco.render.gl.Framebuffer;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.TexelFormat;
import sirocco.render.gl.Texture;
import sirocco.render.gl.UniformBlock;

/**
 * Draws the shadow maps for {@code shadow/sun.glsl}. The nearest cascades are drawn every frame, the next are kept, and
 * the last covers the whole level and changes only with the sun, so it has every fixture whole. The weapon in hand has a map of its own.
 */
public final class ShadowPass implements Pass {
    static final TexelFormat FORMAT = TexelFormat.DEPTH16;

    /** Metres of depth in a cascade, unless the level needs more, and in the weapon's map. */
    private static final float LEAST_DEPTH = 320;

    private static final float HAND_DEPTH = 4;
    private static final float HAND_RADIUS = 0.7f;
    private static final float HAND_AHEAD = 0.4f;
    private static final int HAND_TEXELS = 1024;
    private static final int MAX_CASCADES = 4;

    /** How far ahead of the eye a cascade is centred, in radii. A kept one leads less, so that a turn seldom moves it. */
    private static final float LIVE_LEAD = 0.55f;

    private static final float KEPT_LEAD = 0.2f;

    /** Metres round the level that its cascade also covers, and the distance that its detail is chosen for. */
    private static final float OUTSKIRTS = 18;

    private static final float LEVEL_DETAIL = 45;

    private final Matrix4f toSun = new Matrix4f();
    private final Vector3f middle;
    private final Casters casters;
    private final UniformBlock block;
    private final List<Framebuffer> layers;
    private final List<Cascade> live = new ArrayList<>();
    private final List<KeptCascade> kept = new ArrayList<>();
    private final Cascade whole;
    private final Cascade hand = new Cascade(toSun, HAND_TEXELS, HAND_RADIUS, HAND_DEPTH);
    private final @Nullable Framebuffer handMap;
    private final int texels;
    private final float depth;
    private final Vector3f point = new Vector3f();

    /** The radii in metres of the cascades that are drawn every frame, and of those that are kept. */
    private record Plan(List<Float> live, List<Float> kept) {
        static Plan of(Preset preset) {
            return switch (preset) {
                case LOW -> new Plan(List.of(), List.of(11f, 32f));
                case MEDIUM -> new Plan(List.of(9f), List.of(32f));
                case HIGH, ULTRA -> new Plan(List.of(5f, 15f), List.of(40f));
            };
        }
    }

    public ShadowPass(Setup setup, Bounds level, Scenery scenery, Movers movers) {
        Gpu gpu = setup.gpu();
        Preset preset = setup.graphics().preset();
        texels = preset.shadowSize;
        casters = new Casters(gpu, scenery, movers);
        block = new UniformBlock(gpu, "ShadowBlock", 4 + MAX_CASCADES + 2);
        Texture maps = gpu.share(
                "shadowMaps",
                gpu.textureArray(FORMAT, texels, texels, preset.cascades).nearest());
        layers = IntStream.range(0, preset.cascades)
                .mapToObj(layer -> gpu.framebuffer(layer, maps))
                .toList();
        handMap = preset == Preset.LOW
                ? null
                : gpu.framebuffer(gpu.share(
                        "handShadowMap",
                        gpu.texture(FORMAT, HAND_TEXELS, HAND_TEXELS).nearest()));
        Vector3f min = new Vector3f(Units.real(level.minX()), Units.real(level.minY()), Units.real(level.minZ()));
        Vector3f max = new Vector3f(Units.real(level.maxX()), Units.real(level.maxY()), Units.real(level.maxZ()));
        float reach = min.distance(max) / 2 + OUTSKIRTS;
        depth = Math.max(LEAST_DEPTH, 2 * reach);
        Plan plan = Plan.of(preset);
        plan.live().forEach(radius -> live.add(new Cascade(toSun, texels, radius, depth)));
        plan.kept()
                .forEach(radius ->
                        kept.add(new KeptCascade(gpu, texels, () -> new Cascade(toSun, texels, radius, depth))));
        whole = new Cascade(toSun, texels, reach, depth).detailed(LEVEL_DETAIL, LEVEL_DETAIL);
        middle = min.add(max).mul(0.5f);
    }

    @Override
    public String name() {
        return "shadows";
    }

    @Override
    public List<Target> inputs() {
        return List.of();
    }

    @Override
    public List<Target> outputs() {
        return List.of();
    }

    @Override
    public void relight(Daylight daylight) {
        toSun.setLookAlong(daylight.direction, new Vector3f(0, 1, 0)).translate(-middle.x, -middle.y, -middle.z);
        whole.moveTo(middle, middle);
        casters.begin(new FixturePhases());
        layers.get(layers.size() - 1).clear(0, 0, 0, 0);
        casters.drawStreet(whole, false, 0, 1);
        casters.end();
    }

    @Override
    public void run(Frame frame) {
        if (frame.secondView) {
            return;
        }
        casters.begin(frame.scene.fixtures);
        if (frame.rehearsal) {
            rehearse();
        } else {
            drawLive(frame.view);
            drawKept(frame.view, frame.fresh);
            drawHand(frame.view);
        }
        casters.end();
        describe();
    }

    private void rehearse() {
        kept.get(0).copyTo(layers.get(0));
        layers.get(0).clear(0, 0, 0, 0);
        casters.rehearse();
    }

    private void drawLive(View view) {
        for (int layer = 0; layer < live.size(); layer++) {
            Cascade cascade = live.get(layer);
            cascade.moveTo(view.eye.fma(cascade.radius() * LIVE_LEAD, view.forward, point), view.eye);
            layers.get(layer).clear(0, 0, 0, 0);
            casters.drawStreet(cascade, true, 0, 1);
            casters.drawMovers(cascade, moversOf(layer));
        }
    }

    /** The first kept cascade gets what moves drawn over its street; a later one is too coarse to be worth it. */
    private void drawKept(View view, boolean atOnce) {
        for (int i = 0; i < kept.size(); i++) {
            KeptCascade cascade = kept.get(i);
            int layer = live.size() + i;
            view.eye.fma(cascade.shown.radius() * KEPT_LEAD, view.forward, point);
            if (cascade.follow(point, view.eye, atOnce, casters) || i == 0) {
                cascade.copyTo(layers.get(layer));
            }
            if (i == 0) {
                layers.get(layer).bind();
                casters.drawMovers(cascade.shown, moversOf(layer));
            }
        }
    }

    /** The player's own body is only in the first cascade, so that the weapon in hand can be shaded by the second. */
    private static Movers.Layer moversOf(int layer) {
        return layer == 0 ? Movers.Layer.CASTERS : Movers.Layer.OTHER_CASTERS;
    }

    private void drawHand(View view) {
        if (handMap != null) {
            hand.encloseAt(view.eye.fma(HAND_AHEAD, view.forward, point));
            handMap.clear(0, 0, 0, 0);
            casters.drawMovers(hand, Movers.Layer.IN_HAND);
        }
    }

    private void describe() {
        block.put(toSun);
        for (int layer = 0; layer < MAX_CASCADES; layer++) {
            int past = layer - live.size();
            (past < 0 ? live.get(layer) : past < kept.size() ? kept.get(past).shown : whole).describe(block);
        }
        hand.describe(block);
        block.put(texels, depth, HAND_TEXELS, HAND_DEPTH).send();
    }
}
