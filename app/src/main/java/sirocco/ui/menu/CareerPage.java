package sirocco.ui.menu;

import java.util.List;
import sirocco.ui.career.Career;
import sirocco.ui.progress.CareerSheets;
import sirocco.ui.progress.FormChart;
import sirocco.ui.widget.Aside;
import sirocco.ui.widget.Form;

/** The player's figures, records, medals and challenges. */
final class CareerPage extends Page {
    private static final List<String> TABS = List.of("Totals", "Guns", "Maps", "Modes", "Medals", "Camos");

    private Career shown = Career.NEW;
    private Aside chart = Aside.NONE;

    CareerPage(Menus menus) {
        super(menus, "Career");
        menus.progress.refresh();
    }

    @Override
    void build(Form form) {
        shown = menus.progress.career();
        chart = new FormChart(shown.service().form(), menus.content());
        CareerSheets sheets = new CareerSheets(shown, menus.content(), menus.outlines);
        switch (tabs(form, TABS)) {
            case 0 -> sheets.overview(form);
            case 1 -> sheets.guns(form);
            case 2 -> sheets.maps(form, menus.maps.supply().named());
            case 3 -> sheets.modes(form);
            case 4 -> sheets.medals(form);
            default -> sheets.challenges(form);
        }
        form.foot(backButton());
    }

    @Override
    void follow() {
        if (!shown.equals(menus.progress.career())) {
            rebuild();
        }
    }

    @Override
    Aside aside() {
        return chart;
    }
}
