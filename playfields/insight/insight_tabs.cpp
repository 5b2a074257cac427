#include "playfields/insight/insight_tabs.h"

#include "playfields/insight/census_charts.h"
#include "playfields/insight/insight_drawer.h"
#include "playfields/insight/leaderboard.h"
#include "playfields/species/species_page.h"

namespace robugs {

void fillInsightDrawer(InsightDrawer& drawer, FieldContext context) {
    drawer.addTab({"charts", InsightDrawer::tr("Charts"),
                   InsightDrawer::tr("Population, traits, food and more over time, and the story so far."),
                   [context] { return new CensusCharts(context.document); }});
    addSpeciesTabs(drawer, context);
    drawer.addTab({"leaderboard", InsightDrawer::tr("Leaderboard"),
                   InsightDrawer::tr("How the teams stand, and who has won."),
                   [context] { return new Leaderboard(context.document); }});
    const Rules& rules = context.document.playfield().rules;
    if (hasEnding(rules) || rules.hillInterval != 0 || !context.document.playfield().arena.locations.empty())
        drawer.showTab("leaderboard");
    else
        drawer.setOpen(rules.mutationThousandths > 0 || rules.killsFeed || rules.killsPerChild > 0);
}

}  // namespace robugs
