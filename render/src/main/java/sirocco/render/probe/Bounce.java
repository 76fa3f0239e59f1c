package sirocco.render.probe;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.level.Surface;
import sirocco.render.daylight.Daylight;
import sirocco.render.material.MeanAlbedo;

/** Lights a survey's patches for a time of day, and passes the light between them and the probes until it has settled. */
public final class Bounce {
    /** How many times probes gather light. The first brings the sky and what the sun and the lamps fall on. */
    private static final int GATHERS = 4;

    /** Doors, windows, grime and goods make the town darker and greyer than its bare brushes. */
    private static final float DRESSED_SHARE = 0.93f;

    private static final float DRESSED_GREYING = 0.2f;

    private static final float SUN_RAY_METRES = 200;
    private static final int PATCHES_A_JOB = 4096;
    private static final List<Vector3fc> ALBEDOS =
            Stream.of(Surface.values()).map(Bounce::dressed).toList();

    private final ProbeVisibility survey;
    private final Tracer tracer;
    private final LampMaps lamps;
    private final Daylight daylight;
    private final Probes probes;

    /** The probes that gather light. */
    private final BitSet lit = new BitSet();

    /** What the sun and the lamps cast on each patch, over pi. */
    private final float[] direct;

    /** The radiance at each end that a ray can have. */
    private final float[] radiance;

    private Bounce(ProbeVisibility survey, Tracer tracer, LampMaps lamps, Daylight daylight) {
        this.survey = survey;
        this.tracer = tracer;
        this.lamps = lamps;
        this.daylight = daylight;
        probes = new Probes(survey);
        direct = new float[3 * survey.patchCount()];
        radiance = new float[3 * (Rays.COUNT + survey.patchCount())];
    }

    /** With {@code wholeLamps} the probes also hold the lamps' own light, for a preset that does not draw it. */
    static Probes light(ProbeVisibility survey, Tracer tracer, LampMaps lamps, Daylight daylight, boolean wholeLamps) {
        Bounce bounce = new Bounce(survey, tracer, lamps, daylight);
        bounce.lit.set(0, survey.grid().count());
        bounce.lightSky();
        bounce.eachPatch((first, end) -> bounce.lightDirectly(first, end, true));
        return bounce.settle(wholeLamps);
    }

    /** The same with no sun or sky, and only near the lamps. */
    static Probes lampsAlone(
            ProbeVisibility survey, Tracer tracer, LampMaps lamps, Daylight daylight, boolean wholeLamps) {
        Bounce bounce = new Bounce(survey, tracer, lamps, daylight);
        for (int lamp = 0; lamp < lamps.lamps().size(); lamp++) {
            IntStream.of(lamps.probesNear(lamp, survey.grid(), daylight.lampsOn))
                    .forEach(bounce.lit::set);
        }
        bounce.eachPatch((first, end) -> bounce.lightDirectly(first, end, false));
        return bounce.settle(wholeLamps);
    }

    private Probes settle(boolean wholeLamps) {
        for (int gather = 0; gather < GATHERS; gather++) {
            eachPatch(this::reflect);
            survey.grid().eachSlice(this::gather);
        }
        probes.smooth();
        if (wholeLamps) {
            survey.grid().eachSlice(this::addLamps);
        }
        probes.fillWalls();
        return probes;
    }

    private static Vector3fc dressed(Surface surface) {
        Vector3fc bare = MeanAlbedo.of(surface);
        return new Vector3f(bare).lerp(new Vector3f(bare.y()), DRESSED_GREYING).mul(DRESSED_SHARE);
    }

    private void eachPatch(ProbeGrid.Slice job) {
        int count = survey.patchCount();
        IntStream.rangeClosed(0, count / PATCHES_A_JOB)
                .parallel()
                .forEach(part -> job.run(part * PATCHES_A_JOB, Math.min(count, (part + 1) * PATCHES_A_JOB)));
    }

    /** The radiance of the land beyond the level. */
    public static Vector3f openSand(Daylight daylight) {
        return new Vector3f(daylight.meanSky)
                .fma(Math.max(0, daylight.direction.y()) / (float) Math.PI, daylight.colour)
                .mul(MeanAlbedo.of(daylight.land()));
    }

    private void lightSky() {
        Vector3f sand = openSand(daylight);
        Vector3f direction = new Vector3f();
        for (int ray = 0; ray < Rays.COUNT; ray++) {
            put(Rays.direction(ray, direction).y > 0 ? daylight.skyLight(direction) : sand, radiance, ray);
        }
    }

    private void lightDirectly(int first, int end, boolean withSun) {
        Vector3f point = new Vector3f();
        Vector3f normal = new Vector3f();
        Vector3f light = new Vector3f();
        Hit hit = new Hit();
        for (int patch = first; patch < end; patch++) {
            survey.vector(patch, ProbeVisibility.POINT, point);
            float facing = survey.vector(patch, ProbeVisibility.NORMAL, normal).dot(daylight.direction);
            light.zero();
            if (withSun && facing > 0 && !tracer.trace(point, daylight.direction, SUN_RAY_METRES, hit)) {
                light.fma(facing, daylight.colour);
            }
            lamps.shine(point, normal, daylight.lampsOn, light);
            put(light.div((float) Math.PI), direct, patch);
        }
    }

    private void reflect(int first, int end) {
        Vector3f normal = new Vector3f();
        Vector3f light = new Vector3f();
        int[] patches = survey.patches();
        for (int patch = first; patch < end; patch++) {
            probes.ambient(
                            patches[patch * ProbeVisibility.PATCH + ProbeVisibility.PROBE],
                            survey.vector(patch, ProbeVisibility.NORMAL, normal),
                            light)
                    .add(direct[3 * patch], direct[3 * patch + 1], direct[3 * patch + 2])
                    .mul(ALBEDOS.get(patches[patch * ProbeVisibility.PATCH + ProbeVisibility.SURFACE]));
            put(light, radiance, Rays.COUNT + patch);
        }
    }

    private void gather(int first, int end) {
        for (int probe = first; probe < end; probe++) {
            for (int channel = 0; channel < 3 && survey.rays(probe) > 0 && lit.get(probe); channel++) {
                gatherChannel(probe, channel);
            }
        }
    }

    /** Sums light times each part of its direction, signed and not: their sum and difference are the axis's two sides. */
    private void gatherChannel(int probe, int channel) {
        int[] ends = survey.ends();
        float[] directions = Rays.DIRECTIONS;
        int rays = survey.rays(probe);
        int first = Rays.first(survey.grid(), probe, rays);
        float x = 0;
        float y = 0;
        float z = 0;
        float bothX = 0;
        float bothY = 0;
        float bothZ = 0;
        for (int ray = survey.firstRay()[probe], at = 3 * first; at < 3 * (first + rays); ray++, at += 3) {
            float light = radiance[3 * ends[ray] + channel];
            x += light * directions[at];
            y += light * directions[at + 1];
            z += light * directions[at + 2];
            bothX += Math.abs(light * directions[at]);
            bothY += Math.abs(light * directions[at + 1]);
            bothZ += Math.abs(light * directions[at + 2]);
        }
        for (int way = 0; way < Probes.WAYS; way++) {
            float signed = way < 2 ? x : way < 4 ? y : z;
            float both = way < 2 ? bothX : way < 4 ? bothY : bothZ;
            float sum = (way % 2 == 0 ? both + signed : both - signed) / 2;
            probes.set(probe, way, channel, sum / Rays.cosines(first, rays, way));
        }
    }

    private void addLamps(int first, int end) {
        Vector3f point = new Vector3f();
        Vector3f normal = new Vector3f();
        Vector3f light = new Vector3f();
        for (int probe = first; probe < end; probe++) {
            survey.grid().position(probe, point);
            lamps.shine(point, null, daylight.lampsOn, light.zero());
            boolean reached = light.lengthSquared() > 0 && survey.rays(probe) > 0;
            for (int way = 0; reached && way < Probes.WAYS; way++) {
                lamps.shine(
                        point,
                        normal.zero().setComponent(way / 2, way % 2 == 0 ? 1 : -1),
                        daylight.lampsOn,
                        light.zero());
                probes.add(probe, way, light.div((float) Math.PI));
            }
        }
    }

    private static void put(Vector3fc light, float[] into, int index) {
        into[3 * index] = light.x();
        into[3 * index + 1] = light.y();
        into[3 * index + 2] = light.z();
    }
}
