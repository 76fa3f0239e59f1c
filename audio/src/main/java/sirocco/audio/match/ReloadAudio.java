package sirocco.audio.match;

import sirocco.audio.mix.Play;
import sirocco.audio.sounds.FeedSounds;
import sirocco.audio.sounds.HandSounds;
import sirocco.audio.sounds.Sound;
import sirocco.core.config.Config;
import sirocco.core.content.ReloadMoments;
import sirocco.core.data.GunLooks;
import sirocco.core.event.WeaponAction;
import sirocco.core.look.GunGestures;
import sirocco.core.look.Timbre;
import sirocco.core.look.Works;

/** Puts the clicks of each kind of reload at the {@link ReloadMoments} that the hands keep to. */
final class ReloadAudio {
    private static final float LEAD_IN_SECONDS = HandSounds.LEAD_IN / 1000f;

    /** The gain of parts that are eased and not slammed. */
    private static final float GENTLE = 0.35f;

    private final SoundStage stage;
    private final FeedSounds feeds;

    ReloadAudio(SoundStage stage) {
        this.stage = stage;
        feeds = stage.sounds.feeds;
    }

    void whole(WeaponAction action, boolean empty) {
        Works works = works(action);
        HandSounds.Parts parts = parts(action);
        boolean chambers = empty && works.chambering() != Works.Chambering.NONE;
        int opened = paced(ReloadMoments.OPENED, chambers);
        int out = paced(ReloadMoments.MAGAZINE_OUT, chambers);
        int in = paced(ReloadMoments.MAGAZINE_IN, chambers);
        int shut = paced(ReloadMoments.SHUT, chambers);
        stage.by(action.actor, stage.sounds.hands.gear);
        later(action, stage.sounds.hands.gear, paced(ReloadMoments.AT_POUCH, chambers), 0);
        switch (works.feed()) {
            case MAGAZINE -> changeBox(action, out, in);
            case BELT -> {
                feed(action, feeds.coverOpen, opened);
                changeBox(action, out, in);
                feed(action, feeds.belt, out);
                feed(action, feeds.belt, paced(ReloadMoments.BELT_LAID, chambers));
                feed(action, feeds.coverShut, shut);
            }
            case CYLINDER -> {
                feed(action, feeds.cylinderOpen, opened);
                feed(action, feeds.clipOut, out);
                feed(action, feeds.clipIn, in);
                feed(action, feeds.cylinderShut, shut);
            }
            case ROCKET -> feed(action, feeds.rocketIn, in);
        }
        if (chambers) {
            later(action, parts.bolt(), works.chamberedAt(), LEAD_IN_SECONDS);
        }
    }

    void bolt(WeaponAction action) {
        feed(action, feeds.boltBack, ReloadMoments.BOLT_BACK);
        feed(action, feeds.boltHome, ReloadMoments.BOLT_HOME);
    }

    void open(WeaponAction action) {
        stage.by(action.actor, stage.sounds.hands.gear);
        if (opens(action)) {
            feed(action, hasCylinder(action) ? feeds.cylinderOpen : feeds.boltBack, ReloadMoments.OPEN_BOLT_BACK);
        }
    }

    void round(WeaponAction action) {
        feed(action, feeds.roundIn, ReloadMoments.ROUND_IN);
    }

    void close(WeaponAction action) {
        if (opens(action)) {
            feed(action, hasCylinder(action) ? feeds.cylinderShut : feeds.boltHome, ReloadMoments.CLOSE_BOLT_HOME);
        } else {
            stage.by(action.actor, stage.sounds.hands.gear);
        }
    }

    /** The check that ends an inspection works the same parts as a reload does, but gently. */
    void check(WeaponAction action) {
        Works works = works(action);
        GunGestures.Check check = GunLooks.check(stage.content().weapon(action.weapon));
        boolean worked = works.chambering() == Works.Chambering.HANDLE || works.chambering() == Works.Chambering.BOLT;
        if (check == GunGestures.Check.CHAMBER && worked) {
            ease(action, feeds.boltBack, feeds.boltHome);
        } else if (check == GunGestures.Check.FEED) {
            switch (works.feed()) {
                case MAGAZINE -> {
                    later(action, parts(action).magazineOut(), ReloadMoments.CHECK_OPEN, 2 * LEAD_IN_SECONDS)
                            .gain(GENTLE);
                    later(action, parts(action).magazineIn(), ReloadMoments.CHECK_SHUT, LEAD_IN_SECONDS)
                            .gain(GENTLE);
                }
                case BELT -> ease(action, feeds.coverOpen, feeds.coverShut);
                case CYLINDER -> ease(action, feeds.cylinderOpen, feeds.cylinderShut);
                case ROCKET ->
                    feed(action, feeds.rocketIn, ReloadMoments.CHECK_SHUT).gain(GENTLE);
            }
        }
    }

    private void ease(WeaponAction action, Sound open, Sound shut) {
        feed(action, open, ReloadMoments.CHECK_OPEN).gain(GENTLE);
        feed(action, shut, ReloadMoments.CHECK_SHUT).gain(GENTLE);
    }

    private void changeBox(WeaponAction action, int out, int in) {
        later(action, parts(action).magazineOut(), out, 0);
        later(action, parts(action).magazineIn(), in, LEAD_IN_SECONDS);
    }

    /** Plays a sound that all guns share, halfway to this gun's own pitch. */
    private Play feed(WeaponAction action, Sound sound, int moment) {
        Timbre timbre = GunLooks.timbre(stage.content().weapon(action.weapon));
        float pitch = (float) Math.sqrt(timbre.parts() / FeedSounds.PITCH);
        return later(action, sound, moment, LEAD_IN_SECONDS / pitch).pitch(pitch);
    }

    private Play later(WeaponAction action, Sound sound, int moment, float leadIn) {
        float seconds = moment / 100f * action.ticks / Config.TICK_RATE - leadIn;
        return stage.by(action.actor, sound).after(Math.max(0, seconds)).byHandsOf(action.actor);
    }

    private boolean opens(WeaponAction action) {
        return !GunLooks.tubeFed(stage.content().weapon(action.weapon));
    }

    private boolean hasCylinder(WeaponAction action) {
        return works(action).feed() == Works.Feed.CYLINDER;
    }

    private Works works(WeaponAction action) {
        return GunLooks.works(stage.content().weapon(action.weapon));
    }

    private HandSounds.Parts parts(WeaponAction action) {
        return stage.sounds.guns.of(stage.content().weapon(action.weapon)).parts();
    }

    private static int paced(int moment, boolean chambers) {
        return chambers ? ReloadMoments.whenEmpty(moment) : moment;
    }
}
