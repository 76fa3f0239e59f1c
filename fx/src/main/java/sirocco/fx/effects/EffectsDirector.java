package sirocco.fx.effects;

import sirocco.core.config.Config;
import sirocco.core.config.Graphics;
import sirocco.core.registry.Context;
import sirocco.core.scene.Camera;
import sirocco.core.scene.Scene;
import sirocco.core.view.Snapshot;
import sirocco.core.vocabulary.Topics;
import sirocco.fx.gun.Muzzles;

/** Connects the match's events to the effects that show them, and hands a frame's worth to the scene. */
public final class EffectsDirector {
    private final EffectParts stock;
    private final GunfireEffects gunfire;
    private final RocketTrails rockets;
    private final Impacts impacts;
    private final SmokeScreens smoke;
    private final SkillLooks skills;
    private final BuffLooks buffs;
    private final Footfalls feet;
    private final Breeze breeze;
    private final FixtureFires fires;
    private final HealthDrain health = new HealthDrain();
    private boolean inKillCam;

    public EffectsDirector(Context context, Graphics graphics, Muzzles muzzles) {
        stock = new EffectParts(context.bus());
        gunfire = new GunfireEffects(stock, muzzles);
        rockets = new RocketTrails(stock);
        impacts = new Impacts(stock);
        smoke = new SmokeScreens(stock);
        feet = new Footfalls(stock);
        breeze = new Breeze(stock);
        fires = new FixtureFires(stock);
        Breakages breakages = new Breakages(stock);
        buffs = new BuffLooks(stock);
        ExplosionEffects blasts = new ExplosionEffects(stock);
        skills = new SkillLooks(stock, blasts);
        stock.budget(graphics.preset());

        context.on(Topics.MATCH_BEGIN, setup -> reset());
        context.on(Topics.MATCH_BEGIN, breeze::begin);
        context.on(Topics.MATCH_BEGIN, feet::begin);
        context.on(Topics.MATCH_BEGIN, fires::begin);
        context.on(Topics.MATCH_BEGIN, breakages::begin);
        context.on(Topics.FIXTURE_CHANGED, breakages::changed);
        context.on(Topics.SETTINGS_GRAPHICS, changed -> stock.budget(changed.preset()));
        context.on(Topics.WEAPON_FIRE, gunfire::heard);
        context.on(Topics.BULLET_IMPACT, impacts::struck);
        context.on(Topics.BULLET_IMPACT, gunfire::stopped);
        context.on(Topics.GRENADE_BOUNCE, impacts::bounced);
        context.on(Topics.DAMAGE_DEALT, impacts::hurt);
        context.on(Topics.EXPLOSION, blasts::exploded);
        context.on(Topics.EXPLOSION, new Flashbangs(stock)::exploded);
        context.on(Topics.EXPLOSION, smoke::popped);
        context.on(Topics.SKILL_PHASE, skills::heard);
        context.on(Topics.PLAYER_FOOTSTEP, feet::stepped);
        context.on(Topics.PLAYER_LAND, feet::landed);
        context.on(Topics.PLAYER_SLIDE, feet::slid);
    }

    private void reset() {
        stock.chance.reset();
        stock.decals.clear();
        inKillCam = false;
        interrupt();
    }

    private void interrupt() {
        stock.clearTheAir();
        gunfire.reset();
        rockets.reset();
        skills.reset();
        buffs.reset();
        smoke.reset();
        feet.reset();
        breeze.reset();
        fires.reset();
        health.reset();
    }

    /** Moves everything on by the snapshot's time. Call it once a frame, after the guns are posed. */
    public void update(Snapshot snapshot, Camera camera) {
        // A kill cam comes back to the same street, so the marks of the fight outlast it.
        if (snapshot.killCam != inKillCam) {
            interrupt();
        } else if (snapshot.cut) {
            reset();
        }
        inKillCam = snapshot.killCam;
        stock.watchFrom(
                camera.position, snapshot.viewpoint == Snapshot.Viewpoint.EYES ? snapshot.viewed : Config.NOBODY);
        gunfire.update(snapshot);
        rockets.update(snapshot);
        skills.update(snapshot);
        buffs.update(snapshot);
        smoke.update(snapshot);
        feet.update(snapshot);
        fires.update(snapshot);
        breeze.update(snapshot.dt);
        health.update(snapshot, stock.firstPerson);
        stock.advance(snapshot.dt);
    }

    public void collect(Scene scene) {
        stock.collect(scene);
        fires.collect(scene);
        smoke.collect(scene.effects);
        scene.effects.drain = health.drain();
    }
}
