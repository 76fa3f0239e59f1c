package sirocco.ui.hud;

import static sirocco.core.overlay.Canvas.CENTRE;
import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.RIGHT;
import static sirocco.core.overlay.Canvas.faded;

import sirocco.core.config.Config;
import sirocco.core.event.Damage;
import sirocco.core.overlay.Canvas;
import sirocco.core.state.Arms;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Score;
import sirocco.core.state.Vitals;
import sirocco.core.view.Finale;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Snapshot;
import sirocco.ui.settings.Action;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Icons;
import sirocco.ui.style.Labels;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** Who killed the player and how, the wait for the next life, and the frame around a kill cam or a match's last replay. */
final class DeathCard {
    /** The height of the bands over and under the kill cam. */
    static final float BAND = 62;

    private static final float WIDTH = 440;
    private static final float HEIGHT = 84;

    /** The width of the card's right part, which has the gun. */
    private static final float MEANS = 170;

    /** Metres over the victim's eyes at which they are marked. */
    private static final float OVERHEAD = 0.35f;

    private final HudState situation;
    private final KillCause means = new KillCause();
    private final KillCause inHand = new KillCause();
    private final StringBuilder killerName = new StringBuilder(Config.MAX_NAME_LENGTH);
    private int victim = Config.NOBODY;
    private int killer = Config.NOBODY;
    private int killerHealth;
    private int metres;

    /** It is kept from the live match, since a kill cam's state is from before the death. */
    private int respawnAt;

    DeathCard(HudState situation) {
        this.situation = situation;
    }

    void killed(Damage damage) {
        if (damage.victim != situation.self()) {
            return;
        }
        victim = damage.victim;
        killer = damage.actor == damage.victim ? Config.NOBODY : damage.actor;
        means.set(damage, situation);
        respawnAt = situation.state().player(victim).vitals.get(Vitals.RESPAWN_AT);
        if (killer != Config.NOBODY) {
            Labels.fresh(killerName).append(situation.name(killer));
            killerHealth = situation.state().player(killer).vitals.get(Vitals.HEALTH);
            PlayerView from = situation.snapshot.players.get(killer);
            metres = Math.round(from.position.distance(situation.snapshot.players.get(victim).position));
        }
    }

    void draw(Canvas canvas) {
        PlayerRow player = situation.viewed().row;
        float x = canvas.width() / 2;
        float y = canvas.height() * 0.66f;
        int tick = situation.state().tick();
        if (victim == player.slot) {
            canvas.opacity(UiElements.ramp(0, Config.ticks(300), tick - player.vitals.get(Vitals.DIED_AT)));
            killerCard(canvas, x - WIDTH / 2, y, killerHealth);
        }
        float foot = y + HEIGHT + 18;
        UiElements.panel(canvas, x - WIDTH / 2, foot - 16, WIDTH, 32);
        CharSequence wait = situation.comeback(player.vitals.get(Vitals.RESPAWN_AT) - tick);
        canvas.text(wait, Fonts.LABEL, x - WIDTH / 2 + 20, foot, LEFT, UiColours.TEXT);
        if (situation.playing()) {
            loadoutHint(canvas, x + WIDTH / 2 - 14, foot, RIGHT);
        }
        canvas.opacity(1);
    }

    void drawKillCam(Canvas canvas) {
        Snapshot snapshot = situation.snapshot;
        float foot = canvas.height() - BAND;
        float y = foot + BAND / 2;
        float cardX = (canvas.width() - WIDTH) / 2;
        float cardY = foot - HEIGHT - 14;
        markVictim(canvas);
        drawBands(canvas);
        UiElements.hint(
                canvas, situation.bindings.hint(Action.JUMP), "Skip", canvas.width() - HudState.MARGIN, y, RIGHT);
        if (snapshot.finale != Finale.NONE) {
            starCard(canvas, cardX, cardY);
            return;
        }
        loadoutHint(canvas, HudState.MARGIN, y, LEFT);
        canvas.text(
                situation.comeback(respawnAt - snapshot.liveTick),
                Fonts.HEADING,
                canvas.width() / 2,
                y,
                CENTRE,
                UiColours.TEXT);
        if (victim != Config.NOBODY) {
            killerCard(canvas, cardX, cardY, situation.viewed().row.vitals.get(Vitals.HEALTH));
        }
    }

    /** The two bands, the title, and a line for how much has been shown. */
    private void drawBands(Canvas canvas) {
        Finale finale = situation.snapshot.finale;
        String title = finale == Finale.NONE ? "Kill cam" : finale == Finale.FINAL_KILL ? "Final kill" : "Best play";
        int colour = finale == Finale.NONE ? situation.alarm() : UiColours.SUN;
        float x = canvas.width() / 2;
        float foot = canvas.height() - BAND;
        canvas.box(0, 0, canvas.width(), BAND, faded(UiColours.NIGHT, 0.85f));
        canvas.box(0, foot, canvas.width(), BAND + 1, faded(UiColours.NIGHT, 0.85f));
        UiElements.bar(canvas, 0, foot, canvas.width(), 2, situation.snapshot.shownShare, colour);
        float width = canvas.text(title, Fonts.HEADING, x + 9, BAND / 2, CENTRE, UiColours.TEXT);
        canvas.disc(x - width / 2 - 7, BAND / 2, 5, colour);
    }

    /** The mark shows through walls, so that the victim sees what they were walking into. */
    private void markVictim(Canvas canvas) {
        int slot = situation.snapshot.victim;
        PlayerView player = situation.snapshot.players.get(Math.max(0, slot));
        if (slot != Config.NOBODY
                && player.row.alive()
                && situation.project(canvas, player.eye.x, player.eye.y + OVERHEAD, player.eye.z)) {
            float x = situation.projected.x;
            float y = situation.projected.y - 8;
            int colour = slot == situation.status.slot ? UiColours.SUN : UiColours.TEXT;
            canvas.icon(Icons.TRIANGLE, x, y, 12, (float) Math.PI, colour);
            CharSequence name = slot == situation.status.slot ? "You" : situation.name(slot);
            canvas.shape(x, y - 18, canvas.measure(name, Fonts.NAME) + 12, 19, UiColours.PANEL)
                    .round(2);
            canvas.text(name, Fonts.NAME, x, y - 18, CENTRE, colour);
        }
    }

    private void loadoutHint(Canvas canvas, float x, float y, float align) {
        if (!situation.mode.issuesGuns()) {
            UiElements.hint(canvas, situation.bindings.hint(Action.LOADOUT), "Change loadout", x, y, align);
        }
    }

    private void killerCard(Canvas canvas, float x, float y, int health) {
        if (killer == Config.NOBODY) {
            card(canvas, x, y, "You died", means.name, UiColours.TEXT);
            canvas.icon(means.icon, x + WIDTH - MEANS / 2, y + HEIGHT / 2, 32, UiColours.TEXT);
            return;
        }
        card(canvas, x, y, means.headshot ? "Shot in the head by" : "Killed by", killerName, situation.alarm());
        healthBar(canvas, x, y, health);
        gun(canvas, x, y, means, situation.text().append(metres).append(" m"));
    }

    private void starCard(Canvas canvas, float x, float y) {
        PlayerRow star = situation.viewed().row;
        int colour = star.slot == situation.status.slot ? UiColours.SUN : situation.colourOf(star.team());
        String side = situation.mode.hasTeams() && !situation.mode.hasWaves()
                ? Labels.team(star.team())
                : situation.mode.name();
        card(canvas, x, y, side, situation.name(star.slot), colour);
        healthBar(canvas, x, y, star.vitals.get(Vitals.HEALTH));
        if (situation.content.hasWeapon(star.arms.get(Arms.WEAPON))) {
            inHand.set(situation.content.weapon(star.arms.get(Arms.WEAPON)), situation);
            int kills = star.score.get(Score.KILLS);
            gun(canvas, x, y, inHand, situation.text().append(kills).append(kills == 1 ? " kill" : " kills"));
        }
    }

    private static void card(Canvas canvas, float x, float y, String caption, CharSequence name, int colour) {
        UiElements.panel(canvas, x, y, WIDTH, HEIGHT);
        canvas.box(x, y, 3, HEIGHT, colour);
        canvas.text(caption, Fonts.CAPTION, x + 20, y + 18, LEFT, UiColours.FAINT);
        canvas.text(name, Fonts.LARGE, x + 20, y + 41, LEFT, colour, WIDTH - MEANS - 30);
    }

    private void healthBar(Canvas canvas, float x, float y, int health) {
        float width = WIDTH - MEANS - 96;
        float share = (float) health / situation.content.tuning().life().health();
        canvas.icon(Icons.CROSS, x + 25, y + 67, 10, UiColours.SOFT);
        UiElements.bar(canvas, x + 38, y + 64, width, 6, share, UiColours.TEXT);
        canvas.text(situation.text().append(health), Fonts.NAME, x + 46 + width, y + 67, LEFT, UiColours.TEXT);
    }

    private static void gun(Canvas canvas, float x, float y, KillCause gun, CharSequence detail) {
        float middle = x + WIDTH - MEANS / 2;
        canvas.box(x + WIDTH - MEANS, y + 12, 1, HEIGHT - 24, UiColours.RULE);
        canvas.icon(gun.icon, middle, y + 25, 30, UiColours.TEXT);
        canvas.text(gun.name, Fonts.SMALL, middle, y + 51, CENTRE, UiColours.SOFT, MEANS - 16);
        canvas.text(detail, Fonts.NAME, middle, y + 68, CENTRE, UiColours.TEXT);
    }
}
