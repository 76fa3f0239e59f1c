package sirocco.audio.match;

import sirocco.audio.sounds.HandSounds;
import sirocco.audio.sounds.SkillSounds;
import sirocco.core.config.Config;
import sirocco.core.content.Phase;
import sirocco.core.content.Skill;
import sirocco.core.event.PlayerEvent;
import sirocco.core.event.SkillPhase;
import sirocco.core.event.WeaponAction;

/** Reloads, draws, blows, throws and casts. */
final class HandlingAudio {

    private final SoundStage stage;
    private final HandSounds hands;
    private final ReloadAudio reloads;

    HandlingAudio(SoundStage stage) {
        this.stage = stage;
        this.hands = stage.sounds.hands;
        reloads = new ReloadAudio(stage);
    }

    void acted(WeaponAction action) {
        if (action.kind != WeaponAction.Kind.SELECTOR) {
            stage.schedule.cancel(action.actor);
        }
        switch (action.kind) {
            case DRAW -> stage.by(action.actor, hands.draw);
            case RELOAD -> reloads.whole(action, false);
            case RELOAD_EMPTY -> reloads.whole(action, true);
            case BOLT -> reloads.bolt(action);
            case OPEN -> reloads.open(action);
            case LOAD_ROUND -> reloads.round(action);
            case CLOSE -> reloads.close(action);
            case SELECTOR -> stage.by(action.actor, hands.selector);
            case PICK_UP -> stage.by(action.actor, hands.pickUp);
            case INSPECT -> inspect(action);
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

    /** Cloth moves as the gun is raised, and again as it is turned over to be checked. */
    private void inspect(WeaponAction action) {
        stage.by(action.actor, hands.gear);
        stage.by(action.actor, hands.gear)
                .after(0.5f * action.ticks / Config.TICK_RATE)
                .byHandsOf(action.actor);
        reloads.check(action);
    }
}
