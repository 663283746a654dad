add_library(cladewise_ui STATIC
    charts/plot_chart.cpp
    charts/plot_view.cpp
    document/document.cpp
    document/exporter.cpp
    document/fitter.cpp
    document/input_files.cpp
    document/kept_runs.cpp
    document/node_edits.cpp
    document/results.cpp
    document/runner.cpp
    figures/axis.cpp
    figures/figure.cpp
    figures/labels.cpp
    figures/legend.cpp
    figures/marginals.cpp
    figures/posterior_plots.cpp
    figures/rate_plots.cpp
    figures/surface_plot.cpp
    figures/tables.cpp
    figures/tree_drawing.cpp
    jobs/computation.cpp
    jobs/draw_buffer.cpp
    jobs/mcmc_job.cpp
    jobs/worker.cpp
    panels/bindings.cpp
    panels/clade_dialog.cpp
    panels/data_panel.cpp
    panels/file_slot.cpp
    panels/kept_run_list.cpp
    panels/likelihood_panel.cpp
    panels/model_panel.cpp
    panels/posterior_view.cpp
    panels/prior_editor.cpp
    panels/problem_list.cpp
    panels/results_panel.cpp
    panels/run_settings.cpp
    panels/tree_panel.cpp
    panels/tree_view.cpp
    panels/welcome_panel.cpp
    widgets/banner.cpp
    widgets/number_edit.cpp
    widgets/parts.cpp
    widgets/table_view.cpp
    window/appearance.cpp
    window/file_dialogs.cpp
    window/main_window.cpp
    window/run_controls.cpp)
cladewise_source_target(cladewise_ui)
set_target_properties(cladewise_ui PROPERTIES AUTOMOC ON)
target_link_libraries(cladewise_ui PUBLIC cladewise_core Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE resource_files CONFIGURE_DEPENDS ${resources}/*)
qt_add_resources(cladewise_ui resources PREFIX / BASE ${resources} FILES ${resource_files})

include(${PROJECT_SOURCE_DIR}/translations/translations.cmake)
