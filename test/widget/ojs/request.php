<?php

/**
 * Plays one request of OJS to the plugin, from the folder that it is installed
 * under. The journal and the request come as JSON in the first argument, and
 * what the plugin did goes out as JSON. Any PHP notice is fatal.
 */

require __DIR__ . '/stand-ins.php';

error_reporting(E_ALL);
set_error_handler(function ($level, $message, $file, $line) {
    if (error_reporting() & $level && !str_starts_with($file, '/usr/share/php/')) {
        throw new ErrorException($message, 0, $level, $file, $line);
    }
});

$journal = json_decode($argv[1], true);
$request = APP\core\Application::get()->getRequest();

// OJS derives the class from the folder's name, and checks it against version.xml.
$class = 'APP\\plugins\\generic\\untopic\\UntopicPlugin';
$plugin = new $class();
$plugin->register('generic', 'plugins/generic/untopic');
$reply = ['name' => $plugin->getDisplayName(), 'description' => $plugin->getDescription(), 'actions' => $plugin->getActions($request, [])];

if ($request->getUserVar('verb')) {
    $reply['message'] = $plugin->manage([], $request);
} else {
    $templateManager = APP\template\TemplateManager::getManager($request);
    $templateManager->assign('submission', new APP\submission\Submission(['contextId' => $journal['id'], 'sectionId' => $journal['sectionId']]));
    $output = null;
    $reply['aborted'] = PKP\plugins\Hook::call('TemplateManager::display', [$templateManager, &$journal['template'], &$output]);
    $reply['scripts'] = $templateManager->scripts;
}
echo json_encode($reply + ['settings' => $journal['settings']]);
