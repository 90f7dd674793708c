<?php

/**
 * Shows untopic's panel under the abstract field of the submission wizard.
 *
 * The engine runs in the author's browser, from the files in this plugin's
 * widget folder. Nothing here sees the abstract. OJS 3.4 may run on PHP 8.0.
 */

namespace APP\plugins\generic\untopic;

use APP\core\Application;
use APP\facades\Repo;
use APP\template\TemplateManager;
use PKP\core\JSONMessage;
use PKP\facades\Locale;
use PKP\linkAction\LinkAction;
use PKP\linkAction\request\AjaxModal;
use PKP\plugins\GenericPlugin;
use PKP\plugins\Hook;

class UntopicPlugin extends GenericPlugin
{
    /** The setting that maps the id of a section to the zones that it requires. */
    public const REQUIRED_ZONES = 'requiredZones';

    /** The wizard has one such field for each language. */
    private const ABSTRACT_FIELDS = 'textarea[id^="titleAbstract-abstract-control"]';

    private ?array $manifest = null;

    public function register($category, $path, $mainContextId = null)
    {
        if (!parent::register($category, $path, $mainContextId)) {
            return false;
        }
        if (!Application::isUnderMaintenance() && $this->getEnabled($mainContextId)) {
            Hook::add('TemplateManager::display', [$this, 'addWidget']);
        }
        return true;
    }

    public function getDisplayName()
    {
        return $this->text('displayName');
    }

    public function getDescription()
    {
        return $this->text('description');
    }

    public function getActions($request, $actionArgs)
    {
        $actions = parent::getActions($request, $actionArgs);
        // The site's list of plugins has no journal, and so no sections to set.
        if (!$this->getEnabled() || !$request->getContext()) {
            return $actions;
        }
        $modal = new AjaxModal($this->settingsUrl($request), $this->getDisplayName());
        return [new LinkAction('settings', $modal, __('manager.plugins.settings')), ...$actions];
    }

    public function manage($args, $request)
    {
        if ($request->getUserVar('verb') !== 'settings' || !$request->getContext()) {
            return parent::manage($args, $request);
        }
        $form = new SettingsForm($this, $request->getContext()->getId());
        if (!$request->getUserVar('save')) {
            $form->initData();
            return new JSONMessage(true, $form->fetch($request));
        }
        $form->readInputData();
        if (!$form->validate()) {
            return new JSONMessage(true, $form->fetch($request));
        }
        $form->execute();
        return new JSONMessage(true);
    }

    /**
     * Adds the widget to the wizard, with the rules of the submission's section.
     * The wizard reloads when the author changes section, so they stay current.
     *
     * @param array $args The template manager and the name of the template.
     */
    public function addWidget(string $hookName, array $args): bool
    {
        [$templateManager, $template] = $args;
        $submission = $template === 'submission/wizard.tpl' ? $templateManager->getTemplateVars('submission') : null;
        if (!$submission) {
            return Hook::CONTINUE;
        }
        $contextId = (int) $submission->getData('contextId');
        $sectionId = (int) $submission->getCurrentPublication()->getData('sectionId');
        $settings = [
            'field' => self::ABSTRACT_FIELDS,
            'wordLimit' => (int) Repo::section()->get($sectionId, $contextId)?->getAbstractWordCount(),
            'requiredZones' => $this->requiredZones($contextId, $sectionId),
        ] + $this->translation();

        // OJS prints script tags without attributes, and a translation is too long for a query string.
        $placing = ['contexts' => 'backend', 'priority' => TemplateManager::STYLE_SEQUENCE_LAST];
        $folder = Application::get()->getRequest()->getBaseUrl() . '/' . $this->getPluginPath();
        $json = json_encode($settings, JSON_HEX_TAG | JSON_INVALID_UTF8_SUBSTITUTE);
        $templateManager->addJavaScript('untopic', "{$folder}/widget/widget.js?v={$this->manifest()['build']}", $placing);
        $templateManager->addJavaScript('untopicSettings', "window.untopic?.attach({$json});", $placing + ['inline' => true]);
        return Hook::CONTINUE;
    }

    /** @return string[] The zones of the bundle that a section can require. */
    public function zones(): array
    {
        return $this->manifest()['zones'];
    }

    /** @return string[] Only zones of the present bundle, whatever an earlier one left in the settings. */
    public function requiredZones(int $contextId, int $sectionId): array
    {
        $saved = $this->getSetting($contextId, self::REQUIRED_ZONES)[$sectionId] ?? [];
        return array_values(array_intersect($this->zones(), $saved));
    }

    public function settingsUrl($request, array $parameters = []): string
    {
        $parameters += ['verb' => 'settings', 'plugin' => $this->getName(), 'category' => 'generic'];
        return $request->getRouter()->url($request, null, null, 'manage', null, $parameters);
    }

    /** Returns one of the plugin's strings, in English if it has no translation. */
    public function text(string $key): string
    {
        return $this->translated($key) ?? __("plugins.generic.untopic.{$key}", [], 'en');
    }

    /** OJS gives ##key## for a string that the user's language lacks. */
    private function translated(string $key): ?string
    {
        $text = __("plugins.generic.untopic.{$key}");
        return $text === '' || str_starts_with($text, '##') ? null : $text;
    }

    /** Returns the widget's settings for the user's language, or none where it has no translation. */
    private function translation(): array
    {
        $strings = [];
        foreach ($this->manifest()['strings'] as $key => $english) {
            // The engine writes its own messages in English, and OJS would log them as missing.
            if ($english !== '' || Locale::getLocale() !== 'en') {
                $strings[$key] = $this->translated("panel.{$key}");
            }
        }
        $strings = array_filter($strings, 'is_string');
        $tag = strtr(explode('@', Locale::getLocale())[0], '_', '-');
        return $strings ? ['strings' => $strings, 'locale' => $tag] : [];
    }

    /** Returns what the build recorded about the widget: its zones, its strings, and its hash. */
    private function manifest(): array
    {
        return $this->manifest ??= json_decode(file_get_contents(__DIR__ . '/manifest.json'), true);
    }
}
