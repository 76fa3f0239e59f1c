package sirocco.audio.match;

import java.util.function.Consumer;
import sirocco.audio.mix.Acoustics;
import sirocco.audio.mix.Listener;
import sirocco.audio.mix.Schedule;
import sirocco.audio.sounds.SoundCatalogue;
import sirocco.audio.speech.CallOut;
import sirocco.core.bus.Topic;
import sirocco.core.config.Config;
import sirocco.core.registry.Context;
import sirocco.core.scene.Camera;
import sirocco.core.session.Status;
import sirocco.core.view.Finale;
import sirocco.core.view.Snapshot;
import sirocco.core.vocabulary.Topics;
import sirocco.core.window.SpokenLine;

/** Connects the bus to the parts that choose sounds, and keeps the listener in step with the camera and the session. */
public final class Soundtrack {
    /** The match behind the menus is kept in the background. */
    private static final float BACKDROP_PRESENCE = 0.35f;

    private static final float BACKDROP_DEAFNESS = 0.45f;

    /** The world is a little dull to the dead, and in the kill cam, which tells the past from the present. */
    private static final float AFTERLIFE_DEAFNESS = 0.35f;

    private static final float AFTERLIFE_SECONDS = 0.3f;

    /** A replay that runs faster than this keeps only its shots and blasts. */
    private static final float FASTEST_IN_DETAIL = 2;

    private final SoundStage stage;
    private final Listener listener;
    private final ExplosionAudio blasts;
    private final RocketAudio rockets;
    private final Feedback feedback;
    private final Ambience ambience;
    private final FixtureAudio fixtures;
    private final WaveAudio waves;
    private final MusicCues music;
    private final ObjectiveAudio objectives;
    private final RadioCalls radio;
    private final Cries cries;
    private boolean backdrop;
    private boolean cut;
    private float haze;

    public Soundtrack(
            Context context, SoundCatalogue sounds, Schedule schedule, Listener listener, Acoustics acoustics) {
        this.listener = listener;
        stage = new SoundStage(
                sounds, schedule, listener, acoustics, context.random().fork());
        blasts = new ExplosionAudio(stage);
        rockets = new RocketAudio(stage);
        feedback = new Feedback(stage, blasts);
        ambience = new Ambience(stage);
        fixtures = new FixtureAudio(stage);
        waves = new WaveAudio(stage);
        music = new MusicCues(stage);
        objectives = new ObjectiveAudio(stage);
        Consumer<SpokenLine> captions = caption -> context.bus().emit(Topics.SOUND_CAPTION, caption);
        radio = new RadioCalls(stage, new RadioNet(stage, captions));
        cries = new Cries(stage, captions);
        GunfireAudio gunfire = new GunfireAudio(stage);
        HandlingAudio handwork = new HandlingAudio(stage);
        FootstepAudio footwork = new FootstepAudio(stage);

        context.on(Topics.MATCH_BEGIN, setup -> cut = true);
        context.on(Topics.MATCH_BEGIN, ambience::begin);
        context.on(Topics.MATCH_BEGIN, setup -> sounds.guns.add(setup.content()));
        context.on(Topics.MATCH_FRAME, this::show);
        context.on(Topics.SESSION_STATUS, this::follow);
        context.on(Topics.CAMERA_PLACED, this::place);
        context.on(Topics.MENU_CUE, cue -> schedule.play(sounds.cues.of(cue)));
        context.on(Topics.WEAPON_FIRE, gunfire::fired);
        context.on(Topics.EXPLOSION, blasts::exploded);
        context.on(Topics.PLAYER_PING, feedback::pinged);
        context.on(Topics.ZONE_CAPTURED, feedback::captured);
        context.on(Topics.MATCH_OVER, feedback::ended);
        context.on(Topics.WAVE_BEGUN, wave -> waves.begun());
        context.on(Topics.WAVE_CLEARED, wave -> waves.cleared());
        inDetail(context, Topics.SHOP_SOLD, waves::sold);
        inDetail(context, Topics.PLAYER_DOWNED, waves::downed);
        inDetail(context, Topics.PLAYER_REVIVED, waves::revived);
        inDetail(context, Topics.BULLET_IMPACT, gunfire::arrived);
        inDetail(context, Topics.FIXTURE_CHANGED, fixtures::changed);
        inDetail(context, Topics.OBJECTIVE_CHANGED, objectives::changed);
        inDetail(context, Topics.LADDER_MOVED, objectives::moved);
        inDetail(context, Topics.GRENADE_BOUNCE, blasts::bounced);
        inDetail(context, Topics.WEAPON_ACTION, handwork::acted);
        inDetail(context, Topics.SKILL_PHASE, handwork::cast);
        inDetail(context, Topics.DROP_TAKEN, handwork::pickedUp);
        inDetail(context, Topics.PLAYER_FOOTSTEP, footwork::stepped);
        inDetail(context, Topics.PLAYER_JUMP, footwork::jumped);
        inDetail(context, Topics.PLAYER_LAND, footwork::landed);
        inDetail(context, Topics.PLAYER_SLIDE, footwork::slid);
        inDetail(context, Topics.PLAYER_MANTLE, footwork::mantled);
        inDetail(context, Topics.DAMAGE_DEALT, feedback::damaged);
        inDetail(context, Topics.MEDAL_EARNED, feedback::earned);
        inDetail(context, Topics.PLAYER_SPAWN, feedback::spawned);
        inDetail(context, Topics.BUFF_APPLIED, feedback::buffed);
        hearVoices(context);
    }

    private void hearVoices(Context context) {
        inDetail(context, Topics.DAMAGE_DEALT, cries::damaged);
        inDetail(context, Topics.DAMAGE_DEALT, radio::damaged);
        inDetail(context, Topics.PLAYER_PING, radio::pinged);
        inDetail(context, Topics.WEAPON_FIRE, radio::fired);
        inDetail(context, Topics.WEAPON_ACTION, radio::acted);
        inDetail(context, Topics.ZONE_CAPTURED, radio::captured);
        inDetail(context, Topics.OBJECTIVE_CHANGED, radio::changed);
        inDetail(context, Topics.MATCH_OVER, radio::ended);
        inDetail(context, Topics.PLAYER_DOWNED, downed -> radio.fromMate(CallOut.DOWNED, downed.actor));
        inDetail(context, Topics.PLAYER_REVIVED, revived -> radio.fromMate(CallOut.REVIVED, revived.actor));
        inDetail(context, Topics.WAVE_BEGUN, wave -> radio.fromCommand(CallOut.WAVE_BEGUN));
        inDetail(context, Topics.WAVE_CLEARED, wave -> radio.fromCommand(CallOut.WAVE_CLEARED));
    }

    /** Runs a frame of this many seconds of real time, and says whether it breaks with the frame before. */
    public boolean update(float dt) {
        boolean broke = cut;
        cut = false;
        if (broke) {
            blasts.reset();
            objectives.reset();
            feedback.reset();
            radio.reset();
            cries.reset();
        }
        stage.acoustics.locate(listener.position);
        if (stage.hasMatch()) {
            blasts.update(dt * listener.speed);
            rockets.update(dt * listener.speed);
            feedback.update(dt * listener.speed);
            fixtures.update(dt * listener.speed);
            waves.update();
            objectives.update();
            cries.update(dt * listener.speed);
            if (listener.speed <= FASTEST_IN_DETAIL) {
                radio.update(dt * listener.speed);
            }
            ambience.update(dt);
            haze += (hazeWanted() - haze) * Math.min(1, dt / AFTERLIFE_SECONDS);
            listener.deafness = Math.max(haze, blasts.deafness());
        }
        music.update(dt);
        return broke;
    }

    private <T> void inDetail(Context context, Topic<T> topic, Consumer<T> part) {
        context.on(topic, event -> {
            if (listener.speed <= FASTEST_IN_DETAIL) {
                part.accept(event);
            }
        });
    }

    private void show(Snapshot snapshot) {
        stage.show(snapshot);
        cut |= snapshot.cut;
    }

    private void follow(Status status) {
        float speed = status.kind == Status.Kind.REPLAY ? status.timeline.speed : 1;
        backdrop = status.kind == Status.Kind.BACKDROP;
        music.follow(status);
        radio.follow(status);
        stage.sitAt(status.slot);
        listener.speed = status.paused ? 0 : speed;
        // So many more shots fall in a second of a fast replay that each must be fainter.
        listener.presence = backdrop ? BACKDROP_PRESENCE : 1 / (float) Math.sqrt(Math.max(1, speed));
    }

    private void place(Camera camera) {
        listener.position.set(camera.position);
        listener.rotation.set(camera.rotation);
    }

    private float hazeWanted() {
        if (backdrop) {
            return BACKDROP_DEAFNESS;
        }
        Snapshot snapshot = stage.snapshot();
        boolean dead = snapshot.local != Config.NOBODY
                && snapshot.finale != Finale.PODIUM
                && snapshot.viewed == snapshot.local
                && !stage.player(snapshot.local).row.standing();
        return dead || snapshot.killCam ? AFTERLIFE_DEAFNESS : 0;
    }
}
