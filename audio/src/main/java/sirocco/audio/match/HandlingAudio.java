package sirocco.audio.match;

import sirocco.audio.sounds.HandSounds;
import sirocco.audio.sounds.SkillSounds;
import sirocco.audio.sounds.Sound;
import sirocco.core.config.Config;
import sirocco.core.content.Phase;
import sirocco.core.content.ReloadMoments;
import sirocco.core.content.Skill;
import sirocco.core.event.PlayerEvent;
import sirocco.core.event.SkillPhase;
import sirocco.core.event.WeaponAction;

/** Reloads, draws, blows, throws and casts. */
final class HandlingAudio {
    private static final float LEAD_IN_SECONDS = HandSounds.LEAD_IN / 1000f;

    private final SoundStage stage;
    private final HandSounds hands;

    HandlingAudio(SoundStage stage) {
        this.stage = stage;
        this.hands = stage.sounds.hands;
    }

    void acted(WeaponAction action) {
        stage.schedule.cancel(action.actor);
        switch (action.kind) {
            case DRAW -> stage.by(action.actor, hands.draw);
            case RELOAD -> reload(action, false);
            case RELOAD_EMPTY -> reload(action, true);
            case RELOAD_CANCEL, CAST_CANCEL -> stage.by(action.actor, hands.gear);
            case DRY_FIRE -> stage.by(action.actor, hands.dryFire);
            case MELEE -> stage.by(action.actor, hands.swing);
            case PULL_PIN -> stage.by(action.actor, hands.pin);
            case THROW -> stage.by(action.actor, hands.lob);
        }
    }

    void cast(SkillPhase event) {
        Skill skill = stage.content().skill(event.skill);
        Phase phase = skill.phases().get(event.phase);
        SkillSounds skills = stage.sounds.skills;
        if (event.phase == 0) {
            stage.schedule.cancel(event.actor);
            stage.by(event.actor, skills.cast(skill.style()));
        }
        if (phase instanceof Phase.Dash) {
            stage.by(event.actor, skills.dash);
        } else if (phase instanceof Phase.Hit && skill.cast() == Skill.Cast.POINT) {
            stage.above(event.point, skills.hit(skill.style()));
        } else if (phase instanceof Phase.Hit) {
            stage.by(event.actor, skills.hit(skill.style()));
        }
    }

    void pickedUp(PlayerEvent event) {
        stage.by(event.actor, hands.pickUp);
    }

    private void reload(WeaponAction action, boolean empty) {
        HandSounds.Parts parts = hands.of(stage.content().weapon(action.weapon).model());
        float length = (float) action.ticks / Config.TICK_RATE;
        stage.by(action.actor, hands.gear);
        later(action, parts.magazineOut(), share(ReloadMoments.MAGAZINE_OUT, empty) * length);
        later(action, hands.gear, share(ReloadMoments.AT_POUCH, empty) * length);
        later(action, parts.magazineIn(), share(ReloadMoments.MAGAZINE_IN, empty) * length - LEAD_IN_SECONDS);
        if (empty) {
            later(action, parts.bolt(), ReloadMoments.CHAMBERED / 100f * length - LEAD_IN_SECONDS);
        }
    }

    private static float share(int moment, boolean empty) {
        return (empty ? ReloadMoments.whenEmpty(moment) : moment) / 100f;
    }

    private void later(WeaponAction action, Sound sound, float seconds) {
        stage.by(action.actor, sound).after(seconds).byHandsOf(action.actor);
    }
}
