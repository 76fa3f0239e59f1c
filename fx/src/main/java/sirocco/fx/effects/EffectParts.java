package sirocco.fx.effects;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.config.Preset;
import sirocco.core.scene.Scene;

/** The things that every effect is made of, and what they all need to know. */
final class EffectParts {
    final EffectRandom chance = new EffectRandom();
    final Vector3f eye = new Vector3f();
    final Particles particles = new Particles(chance, eye);
    final Decals decals = new Decals(chance);
    final Flashes flashes = new Flashes();
    final Plumes plumes = new Plumes(chance);
    final Shimmers shimmers = new Shimmers(eye);
    final Probe probe;

    /** The player through whose eyes the frame is seen, or nobody. What clings to them would blind the view. */
    int firstPerson = Config.NOBODY;

    Preset preset = Preset.HIGH;

    EffectParts(EventBus bus) {
        probe = new Probe(bus);
    }

    void budget(Preset newPreset) {
        preset = newPreset;
        particles.budget(preset);
        decals.budget(preset.decals);
        flashes.budget(preset);
        shimmers.budget(preset);
    }

    void watchFrom(Vector3fc position, int slot) {
        eye.set(position);
        firstPerson = slot;
    }

    /** Drops what is in the air. The marks on the walls stay. */
    void clearTheAir() {
        particles.clear();
        flashes.clear();
        plumes.clear();
        shimmers.clear();
    }

    void advance(float dt) {
        particles.advance(dt);
        decals.advance(dt);
        flashes.advance(dt);
        plumes.advance(dt);
        shimmers.advance(dt);
    }

    void collect(Scene scene) {
        particles.collect(scene.effects);
        decals.collect(scene.effects);
        plumes.collect(scene.effects);
        shimmers.collect(scene.effects);
        flashes.collect(scene);
    }
}
