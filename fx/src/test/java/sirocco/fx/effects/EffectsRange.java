package sirocco.fx.effects;

import java.util.List;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Graphics;
import sirocco.core.config.Preset;
import sirocco.core.content.Content;
import sirocco.core.content.Skill;
import sirocco.core.data.DataFiles;
import sirocco.core.event.Explosion;
import sirocco.core.event.Impact;
import sirocco.core.event.MatchEvent;
import sirocco.core.event.SkillPhase;
import sirocco.core.event.WeaponFire;
import sirocco.core.level.Bounds;
import sirocco.core.level.Fixture;
import sirocco.core.level.Level;
import sirocco.core.level.Surface;
import sirocco.core.match.MatchRules;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.Mode;
import sirocco.core.math.Fixed;
import sirocco.core.query.Ray;
import sirocco.core.registry.Context;
import sirocco.core.registry.Registry;
import sirocco.core.registry.Subsystem;
import sirocco.core.scene.Effects;
import sirocco.core.scene.Scene;
import sirocco.core.state.Vitals;
import sirocco.core.view.Snapshot;
import sirocco.core.view.Units;
import sirocco.core.vocabulary.Topics;
import sirocco.fx.gun.Muzzles;

/** A firing range for effects: level ground at zero, a wall across the way, a player in slot 0, and a director. */
final class EffectsRange implements Muzzles {
    static final float WALL_Z = -30;
    static final float FRAME = 1f / 60;
    static final int RIFLE = 1001;
    static final Content CONTENT = DataFiles.builtIn();

    private static final Level NOWHERE =
            new Level(new Bounds(0, 0, 0, 0, 0, 0), List.of(), List.of(), List.of(), List.of());

    final EventBus bus = EventBus.forLogic();
    final Snapshot snapshot;
    final Scene scene = new Scene();
    final Vector3f muzzle = new Vector3f(0.2f, 1.5f, -0.7f);

    private @Nullable EffectsDirector director;

    EffectsRange(Preset preset, Fixture... fixtures) {
        snapshot = new Snapshot(
                new MatchSetup(1, MatchRules.usual(Mode.TDM.in(CONTENT)), CONTENT, NOWHERE.with(List.of(fixtures))));
        bus.answer(Topics.PHYSICS_RAY, EffectsRange::trace);
        Registry.start(bus, 1, List.of(new Subsystem() {
            @Override
            public String id() {
                return "effects";
            }

            @Override
            public void start(Context context) {
                director = new EffectsDirector(context, Graphics.of(preset), EffectsRange.this);
            }
        }));
        bus.emit(Topics.MATCH_BEGIN, snapshot.setup);
        scene.camera.position.set(0, 1.6f, 0);
        snapshot.players
                .get(0)
                .row
                .vitals
                .set(Vitals.HEALTH, DataFiles.builtIn().tuning().life().health());
        snapshot.dt = FRAME;
    }

    private static void trace(Ray ray) {
        Vector3f origin = Units.real(ray.origin, new Vector3f());
        Vector3f direction = Units.real(ray.direction, new Vector3f());
        float toGround = direction.y < 0 ? -origin.y / direction.y : Float.MAX_VALUE;
        float toWall = direction.z < 0 ? (WALL_Z - origin.z) / direction.z : Float.MAX_VALUE;
        float distance = Math.min(toGround, toWall);
        ray.hit = distance <= Units.real(ray.range);
        if (ray.hit) {
            ray.distance = Units.fixed(distance);
            Units.fixed(origin.fma(distance, direction), ray.point);
            ray.normal.set(0, toGround < toWall ? Fixed.ONE : 0, toGround < toWall ? 0 : Fixed.ONE);
        }
    }

    Effects frame() {
        director.update(snapshot, scene.camera);
        scene.clear();
        director.collect(scene);
        return scene.effects;
    }

    Effects run(double seconds) {
        for (int i = 0; i < seconds / FRAME; i++) {
            frame();
        }
        return scene.effects;
    }

    void fire() {
        WeaponFire shot = at(new WeaponFire(), 0, 1.6f, 0);
        shot.direction.set(0, 0, -Fixed.ONE);
        shot.weapon = RIFLE;
        bus.emit(Topics.WEAPON_FIRE, shot);
    }

    void hit(Surface surface, float z) {
        Impact impact = at(new Impact(), 0, 1.6f, z);
        impact.surface = surface;
        impact.normal.set(0, 0, Fixed.ONE);
        impact.direction.set(0, 0, -Fixed.ONE);
        bus.emit(Topics.BULLET_IMPACT, impact);
    }

    void explode() {
        explode(new Vector3f(0, 0.1f, -10));
    }

    void explode(Vector3f point) {
        Explosion explosion = at(new Explosion(), point.x, point.y, point.z);
        explosion.radius = Fixed.of(7);
        bus.emit(Topics.EXPLOSION, explosion);
    }

    void cast(Skill skill) {
        for (int phase = 0; phase < skill.phases().size(); phase++) {
            SkillPhase event = at(new SkillPhase(), 0, 1.2f, -3);
            event.skill = skill.id();
            event.phase = phase;
            event.direction.set(0, 0, -Fixed.ONE);
            bus.emit(Topics.SKILL_PHASE, event);
        }
    }

    private static <E extends MatchEvent> E at(E event, float x, float y, float z) {
        Units.fixed(new Vector3f(x, y, z), event.point);
        return event;
    }

    @Override
    public boolean muzzle(int slot, Vector3f position, Vector3f direction) {
        position.set(muzzle);
        direction.set(0, 0, -1);
        return true;
    }

    @Override
    public boolean port(int slot, Vector3f position, Vector3f direction) {
        return false;
    }

    @Override
    public boolean inHand(int slot) {
        return false;
    }
}
