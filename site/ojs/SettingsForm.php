<?php

/**
 * The form on which a journal manager ticks the zones that each section requires.
 */

namespace APP\plugins\generic\untopic;

use APP\facades\Repo;
use APP\template\TemplateManager;
use PKP\form\Form;
use PKP\form\validation\FormValidatorCSRF;
use PKP\form\validation\FormValidatorPost;

class SettingsForm extends Form
{
    public function __construct(private UntopicPlugin $plugin, private int $contextId)
    {
        parent::__construct($plugin->getTemplateResource('settings.tpl'));
        $this->addCheck(new FormValidatorPost($this));
        $this->addCheck(new FormValidatorCSRF($this));
    }

    public function initData()
    {
        $this->setData(UntopicPlugin::REQUIRED_ZONES, $this->plugin->getSetting($this->contextId, UntopicPlugin::REQUIRED_ZONES));
        parent::initData();
    }

    public function readInputData()
    {
        $this->readUserVars([UntopicPlugin::REQUIRED_ZONES]);
    }

    public function fetch($request, $template = null, $display = false)
    {
        $rows = [];
        foreach ($this->sections() as $section) {
            $rows[] = [
                'id' => $section->getId(),
                'title' => $section->getLocalizedTitle(),
                'wordLimit' => $section->getAbstractWordCount() ?: $this->plugin->text('settings.noLimit'),
                'ticked' => array_fill_keys($this->ticked($section->getId()), true),
            ];
        }
        $zones = [];
        foreach ($this->plugin->zones() as $zone) {
            $zones[$zone] = $this->plugin->text("panel.zone.{$zone}");
        }
        $labels = [];
        foreach (['introduction', 'section', 'wordLimit', 'wordLimitHelp'] as $key) {
            $labels[$key] = $this->plugin->text("settings.{$key}");
        }
        TemplateManager::getManager($request)->assign('untopic', [
            'saveUrl' => $this->plugin->settingsUrl($request, ['save' => 1]),
            'rows' => $rows,
            'zones' => $zones,
            'labels' => $labels,
        ]);
        return parent::fetch($request, $template, $display);
    }

    public function execute(...$functionArgs)
    {
        $required = [];
        foreach ($this->sections() as $section) {
            $required[$section->getId()] = $this->ticked($section->getId());
        }
        $this->plugin->updateSetting($this->contextId, UntopicPlugin::REQUIRED_ZONES, $required, 'object');
        return parent::execute(...$functionArgs);
    }

    private function sections(): iterable
    {
        return Repo::section()->getCollector()->filterByContextIds([$this->contextId])->getMany();
    }

    /** @return string[] The real zones among those in the form's data for a section, whatever its shape. */
    private function ticked(int $sectionId): array
    {
        $bySection = (array) $this->getData(UntopicPlugin::REQUIRED_ZONES);
        $given = (array) ($bySection[$sectionId] ?? []);
        return array_values(array_filter($this->plugin->zones(), fn (string $zone) => in_array($zone, $given, true)));
    }
}
