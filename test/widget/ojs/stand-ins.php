<?php

/**
 * Stand-ins for the classes of OJS that the plugin uses. Their names, signatures
 * and visible behaviour follow pkp-lib 3.4 and 3.5; Smarty is the real one.
 * $journal holds what would be in the database.
 */

namespace {
    require '/usr/share/php/smarty4/bootstrap.php';

    /** Like OJS, this does not fall back on English. */
    function __(string $key, array $replace = [], ?string $locale = null): string
    {
        $locale ??= PKP\facades\Locale::getLocale();
        $messages = ['manager.plugins.settings' => 'Settings'];
        foreach (glob("plugins/generic/untopic/locale/{$locale}/*.po") as $file) {
            preg_match_all('/^msgid "(.+)"\nmsgstr "(.+)"$/m', file_get_contents($file), $entries);
            $messages += array_combine($entries[1], array_map('stripcslashes', $entries[2]));
        }
        return $messages[$key] ?? "##{$key}##";
    }

    spl_autoload_register(function (string $class) {
        if (str_starts_with($class, 'APP\\plugins\\')) {
            require strtr(substr($class, strlen('APP\\')), '\\', '/') . '.php';
        }
    });
}

namespace PKP\facades {
    class Locale
    {
        public static function getLocale(): string { return $GLOBALS['journal']['locale']; }
    }
}

namespace PKP\core {
    class JSONMessage
    {
        public function __construct(public $status = true, public $content = '') {}
    }
}

namespace PKP\linkAction\request {
    class AjaxModal
    {
        public function __construct(public $url, public $title = null) {}
    }
}

namespace PKP\linkAction {
    class LinkAction
    {
        public function __construct(public $id, public request\AjaxModal $actionRequest, public $title = null, $image = null) {}
    }
}

namespace PKP\plugins {
    class Hook
    {
        public const CONTINUE = false;
        private static array $hooks = [];

        public static function add(string $hookName, callable $callback): void { self::$hooks[$hookName][] = $callback; }

        public static function call(string $hookName, array $args = []): bool
        {
            foreach (self::$hooks[$hookName] ?? [] as $callback) {
                if ($callback($hookName, $args)) {
                    return true;
                }
            }
            return false;
        }
    }

    abstract class GenericPlugin
    {
        public $pluginPath;

        public function register($category, $path, $mainContextId = null) { $this->pluginPath = $path; return true; }
        abstract public function getDisplayName();
        abstract public function getDescription();
        public function getName() { return strtolower(basename(strtr(static::class, '\\', '/'))); }
        public function getPluginPath() { return $this->pluginPath; }
        public function getTemplateResource($template = null) { return getcwd() . "/{$this->pluginPath}/templates/{$template}"; }
        public function getEnabled($contextId = null) { return $GLOBALS['journal']['enabled']; }
        public function getActions($request, $actionArgs) { return []; }
        public function manage($args, $request) { throw new \Exception('Unhandled management action!'); }
        public function getSetting($contextId, $name) { return $GLOBALS['journal']['settings'][$contextId][$name] ?? null; }
        public function updateSetting($contextId, $name, $value, $type = null) { $GLOBALS['journal']['settings'][$contextId][$name] = $value; }
    }
}

namespace PKP\form\validation {
    class FormValidatorPost
    {
        public function __construct(&$form) {}
        public function isValid() { return $GLOBALS['journal']['method'] === 'POST'; }
    }

    class FormValidatorCSRF
    {
        public function __construct(&$form) {}
        public function isValid() { return \APP\core\Application::get()->getRequest()->getUserVar('csrfToken') === 'token'; }
    }
}

namespace PKP\form {
    class Form
    {
        public $_data = [];
        public $_checks = [];

        public function __construct(public $_template = null) {}
        public function addCheck($formValidator) { $this->_checks[] = $formValidator; }
        public function getData($key) { return $this->_data[$key] ?? null; }
        public function setData($key, $value = null) { $this->_data[$key] = $value; }
        public function initData() {}
        public function readInputData() {}
        public function validate($callHooks = true) { return !array_filter($this->_checks, fn ($check) => !$check->isValid()); }
        public function execute(...$functionArgs) {}
        public function fetch($request, $template = null, $display = false) { return \APP\template\TemplateManager::getManager($request)->fetch($this->_template); }

        public function readUserVars($vars)
        {
            foreach ($vars as $name) {
                $this->setData($name, \APP\core\Application::get()->getRequest()->getUserVar($name));
            }
        }
    }
}

namespace APP\core {
    /** It is its own request, router and journal. */
    class Application
    {
        public static function get(): self { return new self(); }
        public static function isUnderMaintenance(): bool { return false; }
        public function getRequest() { return $this; }
        public function getRouter() { return $this; }
        public function getContext() { return $GLOBALS['journal']['id'] ? $this : null; }
        public function getId() { return $GLOBALS['journal']['id']; }
        public function getBaseUrl() { return '/ojs'; }
        public function getUserVar($key) { parse_str($GLOBALS['journal']['query'], $vars); return $vars[$key] ?? null; }
        public function url($request, $newContext, $component, $op, $path, $params) { return "/ojs/{$op}?" . http_build_query($params); }
    }
}

namespace APP\template {
    class TemplateManager extends \Smarty
    {
        public const STYLE_SEQUENCE_LAST = 20;
        public string $scripts = '';

        public static function getManager($request = null): self
        {
            static $manager;
            if (!$manager) {
                $manager = (new self())->setCompileDir('cache');
                $manager->registerPlugin('function', 'csrf', fn () => '<input type="hidden" name="csrfToken" value="token">');
                $manager->registerPlugin('function', 'fbvFormButtons', fn () => '<button>Save</button>');
            }
            return $manager;
        }

        /** OJS prints the script, or its address, with no escaping. */
        public function addJavaScript($name, $script, $args = [])
        {
            if (in_array('backend', (array) $args['contexts'])) {
                $this->scripts .= empty($args['inline']) ? "<script src=\"{$script}\"></script>" : "<script>{$script}</script>";
            }
        }
    }
}

namespace APP\section {
    class Section
    {
        public function __construct(private array $row) {}
        public function getId() { return $this->row['id']; }
        public function getLocalizedTitle(): string { return $this->row['title']; }
        public function getAbstractWordCount(): ?int { return $this->row['wordCount']; }
    }

    /** It is its own collector. */
    class Repository
    {
        private array $contextIds = [];

        public function getCollector(): self { return $this; }
        public function filterByContextIds(?array $contextIds): self { $this->contextIds = $contextIds; return $this; }

        public function getMany(): iterable
        {
            foreach ($GLOBALS['journal']['sections'] as $row) {
                if (in_array($row['contextId'], $this->contextIds)) {
                    yield $row['id'] => new Section($row);
                }
            }
        }

        public function get(int $id, ?int $contextId = null): ?Section
        {
            return iterator_to_array($this->filterByContextIds([$contextId])->getMany())[$id] ?? null;
        }
    }
}

namespace APP\submission {
    /** It is its own publication. */
    class Submission
    {
        public function __construct(private array $data) {}
        public function getData($key) { return $this->data[$key] ?? null; }
        public function getCurrentPublication() { return $this; }
    }
}

namespace APP\facades {
    class Repo
    {
        public static function section() { return new \APP\section\Repository(); }
    }
}
